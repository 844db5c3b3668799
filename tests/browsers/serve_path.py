"""The main path of the two pages of `janken serve`."""

import unittest

from selenium.webdriver import Keys

from driving import browser, click, find, run, text, until
from serving import ServingTest


class Pages(ServingTest):
    def test_the_game(self) -> None:
        # From this seed the computer opens with scissors and rock.
        self.serve("janken", "--lang", "en", "--seed", "5489")
        browser().get(self.url)
        click("[value=rock]")
        click("#shoot")
        until(lambda: text("#result") == "You win" and not text("[aria-disabled]"))
        find("[value=rock]").send_keys(Keys.ARROW_RIGHT, Keys.ENTER)
        until(lambda: text("#result") == "You lose")
        browser().refresh()
        self.assertEqual(text("#score b, #you"), "1|0|1|scissors")
        for button, score in (("#again", "0|0|0"), ("#restore", "1|0|1")):
            click(button)
            until(lambda: text("#score b") == score and not text("[aria-disabled]"))
        click("a[lang=ja]")
        until(lambda: text("#score b, #shoot") == "1|0|1|勝負！")

    def test_the_rules(self) -> None:
        self.serve(self.write("rules: [cycle: [a, b, c]]"), "--lang", "en")
        browser().get(self.url + "rules")
        click("tbody td", 1)
        until(lambda: "a beats b" in text("#rules-answer"))
        browser().refresh()
        self.write("rules: [cycle: [c, b, a]]")
        until(lambda: "b beats a" in text("#rules-answer"))

        self.write("extends: pokemon")
        until(lambda: "fairy" in text("tbody th"))
        self.assertEqual(run("""return new Set([...document.querySelectorAll(".grid tbody td")]
            .map((cell) => getComputedStyle(cell).backgroundColor)).size"""), 4)
        self.assertEqual(run("""const box = document.querySelector("#rules-matrix .scroller");
            return box.scrollWidth - box.clientWidth"""), 0)
        click("#rules-questions summary")
        find("#ask-cover [name=size]").send_keys(Keys.END, Keys.BACKSPACE, "4", Keys.ENTER)
        until(lambda: "14 of 18" in text("#answer-cover"))
        click("[name=pairs]")
        until(lambda: "150 of 171" in text("#answer-cover"))


if __name__ == "__main__":
    unittest.main()
