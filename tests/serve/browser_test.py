"""The pages in real Chromium, with and without JavaScript."""

import json
import random
import signal
import time
import unittest

from selenium.webdriver import ActionChains, Keys

from browsing import DECKS, LONG_NAMES, SCREENS, InABrowser
from cutting import Relay

# From the seed 5489 the computer opens with the first, fourth and first of five hands.
SEED = ("--seed", "5489")
SAYINGS = {
    "en": (["rock", "scissors", "paper", "slave", "emperor"], "Shoot!",
           ["You win", "You lose", "It is a draw"], "unknown"),
    "ja": (["グー", "チョキ", "パー", "奴隷", "皇帝"], "勝負！",
           ["あなたの勝ちです", "あなたの負けです", "あいこです"], "不明"),
    "zh": (["石头", "剪刀", "布", "奴隶", "皇帝"], "出拳！", ["你赢了", "你输了", "平局了"], "未知"),
}
ABC = "rules: [cycle: [a, b, c]]"
OFFLINE = "The server does not answer."

# The texts of those elements whose middle a tap would not reach.
OUT_OF_SIGHT = """
return [...document.querySelectorAll(arguments[0])].filter((one) => {
  const {x, y, width, height} = one.getBoundingClientRect();
  return !one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((one) => one.textContent);
"""
# The letters that match a pattern, as an element draws them from left to right.
DRAWN = """
const root = document.querySelector(arguments[0]);
const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
const letters = [];
while (walker.nextNode()) {
  for (const found of walker.currentNode.data.matchAll(new RegExp(arguments[1], "gu"))) {
    const range = new Range();
    range.setStart(walker.currentNode, found.index);
    range.setEnd(walker.currentNode, found.index + found[0].length);
    letters.push([range.getBoundingClientRect().x, found[0]]);
  }
}
return letters.sort((a, b) => a[0] - b[0]).map(([, letter]) => letter);
"""
SPILLS = """
const page = document.documentElement;
return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
"""


class WithoutJavaScript(InABrowser):
    """What works without scripts. `WithJavaScript` runs these too."""

    scripts = False

    def test_a_game_keeps_its_score_through_languages_pages_and_reloads(self) -> None:
        self.serve("emperor-slave", *SEED)
        self.browser.get(self.url)
        self.assertEqual(self.text("#shoot"), "出拳！")
        self.assertEqual(bool(self.text("#keys")), self.scripts)
        throws = [("en", 2, 0), ("zh", 4, 3), ("ja", 0, 0)]
        for number, (language, mine, other) in enumerate(throws):
            hands, button, results, unknown = SAYINGS[language]
            self.click(f"a[lang={language}]")
            self.until(lambda: self.text("#shoot") == button)
            self.assertEqual(self.text(".card b"), "|".join(hands))
            self.shoot(mine)
            self.until_round(number + 1)
            self.browser.refresh()
            self.assertEqual(self.text("#you, #computer, #result"),
                             f"{hands[mine]}|{hands[other]}|{results[number]}")
        self.click(".pages a", 1)
        self.browser.get(self.url)
        self.assertEqual(self.text("#score b, #shoot"), "1|1|1|勝負！")
        for button, rounds in (("#again", 0), ("#restore", 3)):
            self.click(button)
            self.until_round(rounds)
        self.run_script("document.querySelector('[name=hand]').value = '4'")
        self.shoot(0)
        self.until(lambda: self.text("#result") == unknown)
        self.assertEqual(self.text("#score b, #you"), "1|1|1|？")

    def test_a_random_walk_counts_each_throw_once_and_says_so(self) -> None:
        self.serve("classic", "--lang", "en")
        relay = self.enterContext(Relay(self.port))
        self.addCleanup(relay.shutdown)
        self.browser.get(relay.url)
        steps = ["throw", "head", "nothing", "resend", "back", "server"] * 2 + ["again"]
        random.Random(28 + self.scripts).shuffle(steps)
        rounds = 0
        for step in ["throw", *steps]:
            if step == "throw":
                self.shoot(0)
                rounds += 1
            elif step in ("head", "nothing"):
                rounds += self.cut_a_throw(relay, step)
            elif step == "resend":
                self.run_script("document.querySelector('#fields [name=turn]').value = 0")
                self.shoot(0)
                self.until(lambda: "nothing changed" in self.text("#notices"))
            elif step == "back":
                self.browser.get(relay.url)
                self.shoot(0)
                rounds += 1
                self.until_round(rounds)
                self.click(".pages a", 1)
                self.until(lambda: self.all("#view"))
                self.run_script(f"history.go({-1 if self.scripts else -2})")
                self.until(lambda: self.all("#score"))
                self.browser.refresh()
            elif step == "server":
                self.stop(self.server)
                self.serve("classic", "--lang", "en")
                relay.server_port = self.port
            else:
                self.click("#again")
                rounds = 0
            self.until_round(rounds)
        self.browser.get(relay.url)
        self.assertEqual(self.rounds(), rounds)

    def cut_a_throw(self, relay: Relay, lets_through: str) -> bool:
        """Whether it has counted in the end. Without scripts the user reloads, and so resends."""
        answered = relay.posts_answered
        relay.lets_through = lets_through
        self.shoot(0)
        self.until(lambda: relay.posts_answered > answered)
        if self.scripts:
            self.until(lambda: self.text("#round p") == "Waiting for the result")
        relay.lets_through = "all"
        if not self.scripts:
            self.browser.refresh()
            return True
        self.until(lambda: not self.text("#unsure-throw"))
        self.assertEqual(bool(self.text("#lost-throw")), lets_through == "nothing")
        return lets_through == "head"

    def test_a_question_is_answered_and_only_a_page_that_is_told_to_reloads(self) -> None:
        self.open("lizard-spock", "rules?first=%E2%9C%8A")
        self.assertEqual(self.text(".picked-name"), "rock")
        self.assertEqual(self.all("meta[http-equiv]"), [])
        if not self.scripts:
            for reloads in (True, False):
                self.click("#follow")
                self.until(lambda: bool(self.all("meta[http-equiv]")) == reloads)
                self.until(lambda: self.text(".picked-name") == "rock")
                self.assertEqual(bool(self.text("#rules-pick")), not reloads)
        self.all("#rules-questions summary")[0].send_keys(Keys.ENTER)
        self.all("[name=weight-rock]")[0].send_keys("3", Keys.TAB, "1", Keys.ENTER)
        self.until(lambda: "spock 1" in self.text("#answer-field li"))

    def test_a_hand_named_script_is_text_on_every_page(self) -> None:
        self.open("rules: [cycle: [<script>, b, c]]")
        self.shoot(0)
        self.until_round(1)
        self.assertEqual(self.text("#you, .card b"), "<script>|<script>|b|c")
        self.assertEqual(self.all("body script"), [])
        self.browser.get(self.url + "rules")
        self.click("[name=first] option", 1)
        if not self.scripts:
            self.click("#rules-pick button")
        for panel in ("diagram", "matrix", "equilibrium", "judge", "answer"):
            self.until(lambda: "<script>" in self.text(f"#rules-{panel}"))
        self.write("rules: [cycle: [<script>, b, c, d]]")
        self.browser.refresh()
        self.until(lambda: "<script>" in self.text("#errors"))
        self.assertEqual(self.all("body script"), [])


class WithJavaScript(WithoutJavaScript):
    scripts = True


class TheGame(InABrowser):
    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def test_keys_work_wherever_the_focus_is(self) -> None:
        self.open("emperor-slave")
        self.shoot(0)
        self.until_round(1)
        self.press(Keys.ARROW_RIGHT, Keys.ENTER)
        self.until_round(2)
        self.assertEqual(self.text("#you, .about"), "scissors|scissors beats paper and slave")
        self.press("6")
        self.until_round(3)
        self.assertEqual(self.text("#you"), "emperor")
        self.open("undercut")
        self.press("4")
        self.until_round(1)
        self.assertEqual(self.text("#you"), "4")

    def test_a_double_tap_or_a_held_key_is_one_round(self) -> None:
        self.open("classic")
        self.click("[name=hand]")
        ActionChains(self.browser).double_click(self.all("#shoot")[0]).perform()
        self.until_round(1)
        self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
            "type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13,
            "autoRepeat": True})
        self.assertEqual((self.all("[aria-disabled]"), self.rounds()), ([], 1))

    def test_the_search_finds_what_was_meant_and_keeps_what_was_chosen(self) -> None:
        hands: dict[str, object] = {name: {} for name in [
            "chain", "air", "video game", "gun", "dragon", "ピカチュウ", *"0123456789"]}
        self.open(json.dumps({"hands": {**hands, "rock": {"aliases": ["stone"]}},
                              "otherwise": "draw"}))
        self.click("[value=rock]")
        for query, best in (("ai", "air"), ("videogame", "video game"), ("ぴか", "ピカチュウ"),
                            ("ＤＲＡＧ", "dragon"), ("dargon", "dragon"), ("sto", "rock"),
                            ("zzz", "rock"), ("g", "gun")):
            self.all("#search")[0].send_keys(query)
            self.assertEqual(self.text(":checked + .card b"), best)
            self.assertEqual(bool(self.text("#no-match")), query == "zzz")
            self.press(Keys.BACKSPACE * len(query))
        self.click("#shoot")
        self.until_round(1)
        self.assertEqual(self.text("#you"), "rock")
        self.press("gu", Keys.ENTER)
        self.until_round(2)
        self.assertEqual(self.text("#you"), "gun")
        self.assertEqual(self.text(".card b").count("|"), 16)

    def test_it_says_that_the_rules_changed_and_takes_up_another_game(self) -> None:
        self.open(ABC)
        self.write("rules: [{cycle: [a, b, c, d, e], reach: 2}]")
        self.until(lambda: self.text("#notices, .card b") == "The rules have changed.|a|b|c|d|e")
        self.shoot(4)
        self.until_round(1)
        self.assertEqual(self.text("#notices"), "")
        self.stop(self.server)
        self.shoot(4)
        self.until(lambda: self.text("#offline, #round p") == OFFLINE + "|Waiting for the result")
        self.serve("e-card", "--side", "slave", port=self.port)
        self.until(lambda: self.text("#wins, #draws, #losses, .who")
                   == "0|0|0|You (slave)|Computer (emperor)")

    def test_a_second_tap_or_enter_does_not_restore_the_score(self) -> None:
        self.open("classic")
        self.shoot(0)
        self.until_round(1)
        for press in (lambda: self.click("#again"),) * 2 + (lambda: self.press(Keys.ENTER),):
            press()
            self.until_round(0)

    def test_a_phone_shows_the_description_and_moves_through_a_long_list(self) -> None:
        self.resize(320, 568)
        self.open("rps-101")
        cards = self.all("#cards")[0]
        self.until(lambda: self.text("#more"))
        self.click("#more")
        self.assertEqual(self.all(":checked"), [])
        self.assertGreater(cards.get_property("scrollTop"), 0)
        self.click("[name=hand]", 7)
        start = self.all(":checked")[0].rect
        self.press(Keys.ARROW_DOWN)
        below = self.all(":checked")[0].rect
        self.assertGreater(below["y"], start["y"])
        self.assertLess(below["x"], start["x"] + start["width"])
        self.open("e-card")
        reason = self.all("#reason")[0]
        self.assertEqual(reason.get_property("scrollHeight"), reason.get_property("clientHeight"))

    def test_a_throw_that_a_suspended_server_gets_late_counts_once(self) -> None:
        self.open("classic")
        self.server.send_signal(signal.SIGSTOP)
        self.addCleanup(self.server.send_signal, signal.SIGCONT)
        self.shoot(0)
        self.until(lambda: self.text("#offline") == OFFLINE and not self.all("[aria-disabled]"))
        self.shoot(0)
        self.server.send_signal(signal.SIGCONT)
        self.until_round(1)
        self.browser.refresh()
        self.assertEqual((self.rounds(), self.text("#offline")), (1, ""))

    def test_all_is_in_reach_on_every_screen_and_nothing_moves(self) -> None:
        places = "return [...document.querySelectorAll('#again, #shoot, #round')].map((one) => " \
                 "one.getBoundingClientRect().toJSON())"
        for game in ("lizard-spock", "rps-15", "rps-101", "e-card", LONG_NAMES):
            self.open(game)
            before = {}
            for screen in SCREENS:
                self.resize(*screen)
                before[screen] = self.run_script(places)
            self.shoot(1)
            self.until_round(1)
            for screen in SCREENS:
                with self.subTest(game=game, screen=screen):
                    self.resize(*screen)
                    self.assertEqual(self.run_script(places), before[screen])
                    self.assertEqual(self.run_script(SPILLS), [0, 0])
                    self.assertEqual(self.run_script(OUT_OF_SIGHT, "#again, #shoot, #result"), [])
                    if self.run_script(OUT_OF_SIGHT, "#cards label"):
                        self.assertIn(game, ("rps-101", LONG_NAMES))
                        self.until(lambda: self.text("#more"))
                    elif game != LONG_NAMES:
                        self.until(lambda: not self.text("#more"))
        self.assertEqual(self.text(".card b").split("|"), json.loads(game)["rules"][0]["cycle"])


class TheRules(InABrowser):
    def pick(self, selector: str, position: int, answer: str) -> None:
        self.run_script("arguments[0].scrollIntoView({block: 'center', inline: 'center'})",
                        self.all(selector)[position])
        self.click(selector, position)
        self.until(lambda: answer in self.text("#rules-answer"))

    def test_a_pair_of_101_hands_can_be_looked_up_on_a_phone(self) -> None:
        self.resize(390, 664)
        self.open("rps-101", "rules")
        self.pick("tbody tr:nth-child(50) td", 59, "spider beats ")
        self.assertRegex(self.text("#rules-answer"), r"Decided at rps-101:\d+")
        self.assertEqual(len(self.all(".picked")), 3)
        self.assertEqual(self.run_script(OUT_OF_SIGHT, ".picked, .picked-name"), [])
        self.click("[name=second] option", 5)
        self.until(lambda: "Decided" in self.text("#rules-answer")
                   and self.run_script(OUT_OF_SIGHT, "thead .picked") == [])
        self.pick("tbody tr:nth-child(50) th", 0, "Loses to 50")
        self.click("#rules-sheet button")
        self.until(lambda: self.text("#rules-answer, .picked") == "")

    def test_a_pick_survives_a_reload_and_an_absent_server(self) -> None:
        self.open("classic", "rules")
        self.pick("tbody td", 1, "rock beats scissors")
        self.browser.refresh()
        self.assertIn("rock beats scissors", self.text("#rules-answer"))
        self.stop(self.server)
        self.click("[name=first] option", 0)
        self.until(lambda: self.text("#offline, #rules-answer p") == OFFLINE)
        self.serve("classic", port=self.port)
        self.until(lambda: self.text(".picked-name") == "scissors")

    def test_right_to_left_names_are_drawn_whole_with_the_winner_first(self) -> None:
        names = ["ג'ירפה", "אריה 🦁", "ד.ב!"]
        self.open(json.dumps({"rules": [{"cycle": names}]}, ensure_ascii=False), "rules")
        for winner, loser in ((0, 1), (1, 2), (2, 0)):
            self.browser.get(f"{self.url}rules?first={names[loser]}&second={names[winner]}")
            self.assertEqual("".join(self.run_script(DRAWN, "#rules-answer b", "[א-ת'.!🦁]")),
                             (names[winner][::-1] + names[loser][::-1]).replace(" ", ""))
        self.assertEqual("".join(self.run_script(DRAWN, ".excerpt", "[א-ת'.!🦁]")),
                         "".join(name[::-1] for name in names).replace(" ", ""))

    def test_a_wide_table_takes_the_room_that_there_is_or_shows_a_sign(self) -> None:
        self.open(DECKS, "rules")
        hidden = """const box = document.querySelector("#rules-matrix .scroller");
            return box.scrollWidth - box.clientWidth"""
        self.assertEqual(self.run_script(hidden), 0)
        self.resize(390, 664)
        self.assertGreater(self.run_script(hidden), 0)
        self.assertEqual(self.run_script("""return getComputedStyle(
            document.querySelector(".strip"), "::before").content"""), '"›"')

    def test_a_save_keeps_the_place_the_focus_and_the_pick(self) -> None:
        self.resize(390, 500)
        self.open(ABC, "rules")
        self.pick("svg g:has(> title)", 1, "Beats 1c")
        self.click("[name=second] option", 3)
        self.run_script("document.querySelector('[name=second]').focus(); scrollBy(0, 100)")
        state = "const on = document.activeElement; return [on.name, on.getBoundingClientRect().y]"
        name, top = self.run_script(state)
        for text, notice, answer in (
                ("rules: [cycle: [c, b, a]]", "", "c beats b"),
                ("rules: [cycle: [c, b, a]]\nrulez: 1", "last sound rules", "c beats b"),
                ("rules: [beats: {a: [b, c]}]", "A draft", "No rule decides this pair yet.")):
            self.write(text)
            self.until(lambda: answer in self.text("#rules-answer")
                       and notice in self.text("#notices"))
            time.sleep(0.05)
            self.assertEqual(self.run_script(state)[0], name)
            # A draft's key is one line longer.
            self.assertAlmostEqual(self.run_script(state)[1], top, delta=25)
        self.assertEqual(self.text(".grid .undecided"), "?|?")

    def test_nothing_spills_and_pictures_are_legible_and_follow_dark_mode(self) -> None:
        smallest = """return Math.min(99, ...[...document.querySelectorAll("svg text")]
            .filter((text) => text.closest("svg").checkVisibility())
            .map((text) => text.getAttribute("font-size") * text.getScreenCTM().a
                           / Math.cos(Math.atan2(text.getScreenCTM().b, text.getScreenCTM().a))))"""
        for game in ("lizard-spock", "pokemon", LONG_NAMES, "emperor-slave"):
            self.open(game, "rules")
            self.assertEqual(len(self.all(".grid")), 1)
            for screen in SCREENS:
                with self.subTest(game=game, screen=screen):
                    self.resize(*screen)
                    self.assertEqual(self.run_script(SPILLS)[0], 0)
                    self.assertGreaterEqual(self.run_script(smallest), 10)
        for scheme, is_dark in (("dark", True), ("light", False)):
            self.use_scheme(scheme)
            for selector, style in (("body", "background-color"), ("svg rect[stroke]", "fill")):
                colour = self.all(selector)[0].value_of_css_property(style)
                self.assertEqual(int(colour.split("(")[1].split(",")[0]) < 128, is_dark)


if __name__ == "__main__":
    unittest.main()
