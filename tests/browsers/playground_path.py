"""The main path of the playground."""

import unittest

from selenium.webdriver import ActionChains, Keys

from driving import browser, click, find, run, text, until
from hosting import host

RATES = "\towl\telk\tyak\nowl\t50%\t70%\t40%\nelk\t30%\t50%\t65%\nyak\t60%\t35%\t50%\n"
COUNTS = "deck,foe,wins,losses\nowl,elk,600,400\nelk,yak,6,4\nyak,owl,60,40\n"


def press(keys: str) -> None:
    """With Control."""
    ActionChains(browser()).key_down(Keys.CONTROL).send_keys(keys).key_up(Keys.CONTROL).perform()


def paste(table: str) -> None:
    """Through the real clipboard, with the focus in no field."""
    run("""const field = document.body.appendChild(document.createElement("textarea"));
           field.value = arguments[0];
           field.focus();
           field.select();""", table)
    press("c")
    run("document.body.lastChild.remove()")
    click("h1")
    press("v")


class Playground(unittest.TestCase):
    def test_from_a_table_to_a_fair_game_and_its_link(self) -> None:
        browser().get(host(type(self)))
        until(lambda: "spock" in text("#view"))
        paste(RATES)
        until(lambda: text("#answers span").startswith("Keep the numbers"))
        click("#answers button")
        until(lambda: text(".shares .exact") == "1/3|2/9|4/9")

        click(".cm-content")
        press(Keys.END)
        find(".cm-content").send_keys("# mine")
        mine = text(".cm-line")
        self.assertTrue(mine.endswith("# mine"), mine)
        click("#open-button")
        click("#import-button")
        find("#table").send_keys("x")
        press("zzzz")
        click("#import [method] button")
        self.assertEqual(text(".cm-line"), mine)

        click("#balance-button")
        click("#balance summary")
        click("[name=per-hand]")
        click("#run-balance")
        until(lambda: text("#proposed .changed del"))
        click("#accept")
        until(lambda: text("#view .shares .exact") == "1/3|1/3|1/3")
        browser().refresh()
        until(lambda: text("#view .shares .exact") == "1/3|1/3|1/3")
        click("#undo")
        self.assertEqual(text(".cm-line"), mine)

        paste(COUNTS)
        until(lambda: "1,110 games" in text("#answers"))
        click("#answers button")
        until(lambda: "90% range" in text("#report"))
        click("#open-chart")
        until(lambda: "estimated from" in text(".cm-line"))
        browser().back()
        until(lambda: text(".cm-line") == mine)

        click("#link-button")
        until(lambda: find("#copy").is_enabled())
        link = find("#preview").get_property("value")
        run("localStorage.clear()")
        browser().get("about:blank")
        browser().get(link)
        until(lambda: text(".cm-line") == mine)


if __name__ == "__main__":
    unittest.main()
