"""Undo, Redo, Back, reloads and other tabs lose nothing."""

import json
import os
import random
import unittest

from selenium.webdriver import Keys

from browsing import InABrowser, fragment_of

GAME = "# Notes:\nrules:\n  - cycle: [ant, bee, cat]\n"
UNFAIR = "# Notes:\nrules:\n  - ladder: [ant, bee, cat]\n"


class History(InABrowser):
    def test_undo_in_a_dialog_or_the_name_changes_only_that_field(self) -> None:
        page = self.page
        page.paste(GAME)
        page.keys("# mine")
        page.click("#open-button", "#import-button")
        page.keys("fox")
        page.press("z", times=5)
        self.assertEqual(page.value_of("#table"), "")
        page.choose("Close")
        page.click("#judge-button")
        page.press("z", times=2)
        page.choose("Close")
        page.click("#file-name")
        page.keys(Keys.END, "x")
        page.press("z", times=5)
        self.assertEqual(page.value_of("#file-name"), "lizard-spock.yaml")
        page.reload()
        self.assertEqual(page.written(), GAME + "# mine")

    def test_undo_and_redo_outlast_a_reload(self) -> None:
        page = self.page
        first = "extends: well"
        page.paste(first)
        page.reload()
        page.paste(GAME)
        for _ in range(2):
            for button, text in (("#undo", first), ("#redo", GAME)):
                page.wait(lambda: page.linked() == ("lizard-spock.yaml", page.written()))
                page.click(button)
                page.reload()
                self.assertEqual(page.written(), text)
        page.press("z")
        self.assertEqual(page.written(), first)

    def test_the_address_shares_the_game_and_back_goes_back(self) -> None:
        page = self.page
        page.paste(GAME)
        page.click("#file-name")
        page.press("a")
        page.keys("חוה & 農場.yaml", Keys.ENTER)
        page.wait(lambda: page.linked() == ("חוה & 農場.yaml", GAME))
        mine = page.browser.current_url
        page.browser.get(self.address + fragment_of("name: A well\nextends: well"))
        page.wait(lambda: page.linked() == ("A well.yaml", "name: A well\nextends: well"))
        page.click("#open-button")
        page.choose("wuxing")
        for step, name in ((page.browser.back, "A well"), (page.browser.back, "חוה & 農場"),
                           (page.browser.forward, "A well"), (page.browser.forward, "wuxing")):
            step()
            page.wait(lambda: page.value_of("#file-name") == name + ".yaml")
        page.run("localStorage.clear()")
        page.visit(mine)
        self.assertEqual(page.value_of("#file-name"), "חוה & 農場.yaml")
        self.assertEqual(page.written(), GAME)

    def test_games_and_links_of_1_0_open(self) -> None:
        page = self.page
        for number, more in enumerate(({"steps": "damaged"}, {})):
            key = f"janken-game-{number}-7"
            game = {"key": key, "name": f"old{number}.yaml", "text": GAME, "time": number, **more}
            page.run("localStorage.setItem(...arguments)", key, json.dumps(game))
            page.visit(self.address)
            self.assertEqual((page.value_of("#file-name"), page.written()), (game["name"], GAME))
        page.visit(self.address + "#rules=H4sIAAAAAAAAA0utKEnNSym2UihPzcnhAgC2_mb3DgAAAA")
        self.assertEqual((page.value_of("#file-name"), page.written()),
                         ("shared.yaml", "extends: well\n"))

    def test_steps_give_way_to_text_in_a_full_store(self) -> None:
        page = self.page
        page.paste("#" * 50_000)
        page.paste(GAME)
        page.click("#open-button", "#new-game")
        page.run("""for (let size = 2 ** 22; size > 8; size /= 2) {
                      try { localStorage.setItem(size, "x".repeat(size)); } catch {} }""")
        page.paste("# " + "long " * 100)
        page.reload()
        self.assertEqual(page.written(), "# " + "long " * 100)
        page.click("#open-button")
        page.choose("lizard-spock.yaml")
        self.assertEqual(page.written(), GAME)


class RandomWalk(InABrowser):
    """Each thing typed is a character of its own. All must be within reach at the end, except those
    that the user undid and then typed over. $WALKS is the number of seeds."""

    def marks(self) -> set[str]:
        return {letter for letter in self.page.written() if not letter.isascii()}

    def redo_all(self) -> int:
        count = 0
        while self.page.find("#redo").is_enabled():
            self.page.click("#redo")
            count += 1
        return count

    def give_up_redo(self) -> None:
        before = self.marks()
        count = self.redo_all()
        self.typed -= self.marks() - before
        self.page.click(*["#undo"] * count)

    def type_a_mark(self) -> None:
        self.give_up_redo()
        mark = next(self.fresh)
        self.page.run("document.querySelector('.cm-content').focus()")
        self.page.press(Keys.HOME)
        self.page.keys(Keys.END, mark)
        self.page.wait(lambda: mark in self.marks())
        self.typed.add(mark)

    def undo_or_redo(self) -> None:
        name, key = self.chance.choice([("#undo", "z"), ("#undo", "z"), ("#redo", "y")])
        if self.chance.random() < 0.5:
            self.page.click(name)
        else:
            self.page.run("document.querySelector(arguments[0]).focus()",
                          self.chance.choice([".cm-content", "#open-button"]))
            self.page.press(key)

    def undo_elsewhere(self) -> None:
        page, before = self.page, self.page.written()
        way = self.chance.choice([["#file-name"], ["#open-button", "#import-button"],
                                  ["#judge-button"], ["#export-button"], ["#balance-button"]])
        page.click(*way)
        if way[-1] in ("#file-name", "#import-button"):
            page.keys("x")
        page.press("z", times=3)
        page.press("y")
        page.keys(Keys.ESCAPE)
        self.assertEqual(page.written(), before)

    def balance(self) -> None:
        page, before = self.page, self.page.written()
        accepts = self.chance.random() < 0.5 and "ladder" in before
        if accepts:
            self.give_up_redo()
        page.click("#balance-button", "#run-balance")
        page.wait(lambda: "Searching" not in page.text_of("#balance-message"))
        self.assertEqual(page.written(), before)
        if accepts and page.find("#accept").is_displayed():
            page.click("#accept")
        else:
            page.choose("Close")

    def reload(self) -> None:
        self.page.reload()

    def leave_and_come_back(self) -> None:
        self.page.click("#open-button")
        self.page.choose("wuxing")
        self.page.browser.back()
        self.page.wait(lambda: self.page.written().startswith("# Notes:"))

    def change_tabs(self) -> None:
        browser = self.page.browser
        others = [tab for tab in browser.window_handles if tab != browser.current_window_handle]
        if others:
            browser.switch_to.window(others[0])
        else:
            browser.switch_to.new_window()
            self.page.visit(self.address)

    def walk(self, seed: int) -> None:
        page = self.page
        self.chance, self.fresh = random.Random(seed), map(chr, range(0x4E00, 0x5000))
        self.typed: set[str] = set()
        page.run("localStorage.clear()")
        page.visit(self.address + fragment_of(UNFAIR))
        steps = {self.type_a_mark: 5, self.undo_or_redo: 5, self.undo_elsewhere: 2, self.balance: 1,
                 self.reload: 2, self.leave_and_come_back: 1, self.change_tabs: 3}
        deck = [step for step, count in steps.items() for _ in range(3 * count)]
        for step in self.chance.sample(deck, len(deck)):
            step()
        page.browser.close()
        page.browser.switch_to.window(page.browser.window_handles[0])
        page.reload()
        found: set[str] = set()
        page.click("#open-button")
        for number in range(page.count("#kept li")):
            # Redo moves a game to the top, so those further down keep their places.
            page.click(f"#kept li:nth-child({number + 1}) button")
            self.redo_all()
            found |= self.marks()
            page.click("#open-button")
        self.assertTrue(self.typed)
        self.assertEqual(self.typed - found, set())

    def test_nothing_typed_is_lost(self) -> None:
        for seed in range(int(os.environ.get("WALKS", 1))):
            with self.subTest(seed=seed):
                self.walk(seed)


if __name__ == "__main__":
    unittest.main()
