"""What a designer does in the playground, from a file and from a server."""

import json
import random
import subprocess
import unittest

from selenium.webdriver import ActionChains, Keys

from browsing import InABrowser, Page, fragment_of, janken
from hosting import ROOT, host

FIVE = "rules:\n  - cycle: [ant, bee, cat, dog, eel]\n"
MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"


class Story(InABrowser):
    def test_from_a_gap_to_a_judge_and_a_link(self) -> None:
        page = self.page
        page.paste(FIVE)
        page.wait_for("#problems", "5 pairs are undecided")
        page.wait_for("#view-mark", "A draft")
        page.wait_for("#view", "eel")
        page.click("#problems li > button")
        page.wait_for("#summary", "No problems")
        self.assertIn("reach:", page.written())

        unfair = page.written() + "overrides:\n  - beats: {bee: ant}  # The story needs it.\n"
        page.paste(unfair)
        page.click("#balance-button", "#run-balance")
        page.wait_for("#balance-message", "With these changes")
        self.assertTrue(page.find("#proposed .changed del").is_displayed())
        page.choose("Close")
        self.assertEqual(page.written(), unfair)
        page.click("#balance-button", "#run-balance")
        page.wait_for("#balance-message", "With these changes")
        page.click("#accept")
        fair = page.written()
        self.assertEqual(fair, janken("balance", "-", text=unfair))
        self.assertTrue(json.loads(janken("analyze", "-", "--format=json", text=fair))["balanced"])

        page.click("#judge-button")
        page.wait_for("#judge-message", "player")
        page.click("#players > :nth-child(2) option[value=dog]")
        page.wait_for("#judge-message", "dog beats ant: player 2 wins")
        page.click("#add-player")
        page.wait_for("#judge-message",
                      janken("judge", "-", "ant", "dog", "cat", text=fair).strip())
        page.choose("Close")

        script = (f"import {{ judge }} from '{page.download('compile js').as_uri()}';"
                  "console.log(judge('ant', 'dog'), judge('ant', 'cat'), judge('eel', 'eel'))")
        self.assertEqual(subprocess.check_output(["node", "--input-type=module", "--eval", script]),
                         b"-1 1 0\n")
        self.assertEqual(page.download("ruleset").read_text(encoding="utf-8"), fair)

        friend = Page()
        self.addCleanup(friend.close)
        friend.visit(page.export("link"))
        friend.wait_for("#view", "eel")
        self.assertEqual(friend.written(), fair)


class StoryOverLoopback(Story):
    @classmethod
    def setUpClass(cls) -> None:
        cls.address = host(cls)
        super().setUpClass()


class Details(InABrowser):
    def open_file(self, name: str, data: bytes) -> None:
        self.page.click("#open-button")
        self.page.find("#ruleset-file").send_keys(str(self.page.write(name, data)))

    def test_work_outlives_a_reload_a_link_and_an_example(self) -> None:
        page = self.page
        page.paste("name: Mine\n" + FIVE)
        page.reload()
        self.assertEqual(page.written(), "name: Mine\n" + FIVE)
        page.paste("name: Mine again\n" + FIVE)
        page.browser.get(self.address + fragment_of("extends: well"))
        page.wait_for("#notice", "Your own are kept")
        page.paste("extends: jungle")
        page.reload()
        self.assertEqual(page.written(), "extends: jungle")
        page.click("#open-button")
        page.choose("wuxing")
        page.reload()
        page.wait_for("#view", "metal")
        page.click("#open-button")
        page.choose("lizard-spock.yaml")
        self.assertEqual(page.written(), "name: Mine again\n" + FIVE)

    def test_a_new_game_can_be_named(self) -> None:
        page = self.page
        page.click("#open-button", "#new-game")
        page.wait_for("#view", "viper")
        page.find("#file-name").send_keys(Keys.CONTROL, "a", Keys.NULL, "farm.yaml", Keys.ENTER)
        page.reload()
        self.assertEqual(page.download("show svg").name, "farm.svg")

    def test_two_tabs_do_not_write_over_each_other(self) -> None:
        page, first = self.page, self.page.browser.current_window_handle
        page.paste("name: Both")
        page.reload()
        page.browser.switch_to.new_window()
        page.visit(self.address)
        page.paste("name: Second")
        page.reload()
        page.browser.close()
        page.browser.switch_to.window(first)
        page.paste("name: First")
        page.click("#open-button")
        self.assertRegex(page.text_of("#kept"), "First.*Second")

    def test_a_full_store_is_reported_and_loses_nothing(self) -> None:
        page = self.page
        page.run("Storage.prototype.setItem = () => { throw new DOMException(); };")
        page.paste(FIVE)
        page.wait_for("#notice", "cannot store")
        page.click("#open-button")
        page.choose("wuxing")
        page.click("#open-button")
        page.choose("lizard-spock.yaml")
        self.assertEqual(page.written(), FIVE)
        page.run("onbeforeunload = null")

    def test_the_last_game_stays_in_view_and_is_marked(self) -> None:
        self.page.wait_for("#view", "spock")
        self.page.paste("rules: [")
        self.page.wait_for("#view-mark", "the last game that could be shown")
        self.assertIn("spock", self.page.text_of("#view"))

    def test_fixes_and_completion_land_right_after_emoji_and_japanese(self) -> None:
        page, hands = self.page, "hands: [🦎, グー, paper]\n"
        page.paste(hands + "rules: [cycle: [🦎, グー, papre]]")
        page.wait_for("#problems", "papre")
        self.assertEqual(page.text_of(".cm-lintRange-error"), "papre")
        page.click("#problems li > button")
        self.assertEqual(page.written(), hands + "rules: [cycle: [🦎, グー, paper]]")
        page.paste(hands + "rules: [cycle: [🦎, グー, ")
        ActionChains(page.browser).send_keys("pa").perform()
        page.wait_for(".cm-tooltip-autocomplete", "paper")
        page.click(".cm-tooltip-autocomplete li")
        self.assertEqual(page.written(), hands + "rules: [cycle: [🦎, グー, paper")

    def test_enter_keeps_a_new_name_that_starts_like_another(self) -> None:
        page, text = self.page, "rules:\n  - ladder:\n      - major general\n      - "
        page.paste(text)
        ActionChains(page.browser).send_keys("major").perform()
        page.wait_for(".cm-tooltip-autocomplete", "major general")
        ActionChains(page.browser).pause(0.2).send_keys(Keys.ENTER).perform()
        self.assertEqual(page.written().rstrip(" "), text + "major\n")

    def test_a_pasted_byte_order_mark_moves_no_fix(self) -> None:
        page = self.page
        page.paste("\ufeffrules: [cycle: [a, b, c, d, e]]")
        page.wait_for("#problems", "undecided")
        page.click("#problems li > button")
        self.assertEqual(page.written(), "rules: [{cycle: [a, b, c, d, e], reach: half}]")

    def test_a_link_closes_dialogs_and_a_game_keeps_its_undo(self) -> None:
        page = self.page
        page.paste(FIVE)
        page.wait_for("#problems", "undecided")
        page.click("#problems li > button", "#balance-button")
        page.browser.get(self.address + fragment_of("extends: well"))
        page.wait_for("#notice", "Your own are kept")
        self.assertIsNone(page.run("return document.querySelector('dialog[open]')"))
        page.click("#open-button")
        page.choose("lizard-spock.yaml")
        page.click("#undo")
        self.assertEqual(page.written(), FIVE)

    def test_the_keyboard_passes_through_the_editor_to_a_fix(self) -> None:
        page = self.page
        page.paste(FIVE)
        page.wait_for("#problems", "undecided")
        for _ in range(8):
            if page.browser.switch_to.active_element.text != "Fix":
                ActionChains(page.browser).send_keys(Keys.TAB).perform()
        ActionChains(page.browser).send_keys(Keys.ENTER).perform()
        page.wait_for("#summary", "No problems")
        page.click("#undo")
        self.assertEqual(page.written(), FIVE)

    def test_the_language_can_always_be_changed_and_exports_have_their_names(self) -> None:
        page = self.page
        page.wait_for("#language", "日本語")
        page.click("#language [value=ja]", "#open-button", "#new-game")
        page.wait_for("#view", "viper")
        self.assertNotIn("Best play", page.text_of("#view"))
        page.click("#language [value=en]")
        page.wait_for("#view", "Best play")
        self.assertEqual(page.text_of("#targets").split("Judge in ")[1:], [
            "C", "C++", "C#", "GDScript", "Go", "Java", "JavaScript", "Lua", "PHP", "Python",
            "Rust", "TypeScript"])

    def test_on_a_phone_the_answer_leaves_the_lists_in_view(self) -> None:
        page = self.page
        self.addCleanup(page.resize, 1280, 800, "light")
        page.resize(390, 664, "light")
        page.paste("extends: pokemon")
        page.wait_for("#view", "fairy")
        page.run("""const list = document.querySelector("#rules-pick select");
                    scrollBy(0, list.getBoundingClientRect().bottom - innerHeight + 5);
                    list.value = "fire";
                    list.dispatchEvent(new Event("change", { bubbles: true }));""")
        page.wait_for("#rules-answer", "grass")
        lists, sheet = (page.run("return arguments[0].getBoundingClientRect()", page.find(part))
                        for part in ("#rules-pick", "#rules-answer"))
        self.assertTrue(0 <= lists["top"] < lists["bottom"] <= sheet["top"], (lists, sheet))

    def test_names_from_a_file_or_a_link_stay_text(self) -> None:
        page, name = self.page, json.dumps(MARKUP)
        text = f"name: {name}\nrules: [beats: {{{name}: {{b: {name}}}}}]\n"
        for arrive in (lambda: self.open_file("<b>.yaml", text.encode("utf-16")),
                       lambda: page.visit(self.address + fragment_of(text))):
            arrive()
            page.wait_for("#view", MARKUP)
            page.wait_for("#problems", MARKUP)
            page.click("#judge-button")
            page.wait_for("#judge-message", MARKUP)
            page.choose("Close")
            page.click("#open-button")
            self.assertEqual(page.run("return document.querySelectorAll("
                                      "'body script, img[onerror], #kept b').length"), 0)

    def test_a_damaged_link_says_so_and_leaves_the_work(self) -> None:
        self.page.paste(FIVE)
        sound = fragment_of((ROOT / "rulesets/jungle.yaml").read_text(encoding="utf-8"))
        changed = sound[:200] + ("B" if sound[200] == "A" else "A") + sound[201:]
        for fragment, words in ((sound[:-12], "damaged"), (changed, "damaged"),
                                ("#rules=%", "damaged"), (fragment_of("#" * 5_000_000), "4 MiB")):
            self.page.visit(self.address + fragment)
            self.page.wait_for("#notice", words)
            self.assertEqual(self.page.written(), FIVE)

    def test_what_is_too_large_gets_a_message(self) -> None:
        page = self.page
        page.paste(f"rules: [ladder: [{', '.join(f'h{i}' for i in range(5000))}]]")
        page.wait_for("#problems", "4,096")
        self.open_file("large.yaml", b"extends: well\n" + b"#" * 5_000_000)
        page.wait_for("#notice", "4 MiB")

    def test_slow_work_is_stopped_and_the_page_goes_on(self) -> None:
        page, chance = self.page, random.Random(1)
        wins: dict[str, list[str]] = {f"h{i}": [] for i in range(201)}
        for a in range(201):
            for b in range(a):
                winner, loser = chance.sample([a, b], 2)
                wins[f"h{winner}"].append(f"h{loser}")
        # The time limit comes at once.
        page.run("""window.wait = setTimeout;
                    setTimeout = (act, ms, ...rest) => wait(act, ms >= 10000 ? 1 : ms, ...rest);""")
        text = json.dumps({"rules": [{"beats": wins}]})
        page.paste(text)
        page.wait_for("#view-mark", "stopped after 10 seconds")
        page.run("setTimeout = (...given) => wait.call(window, ...given);")
        self.assertEqual(page.download("ruleset").read_text(encoding="utf-8"), text)
        page.paste("extends: wuxing")
        page.wait_for("#view", "metal")
        page.wait_for("#summary", "No problems")

    def test_it_fits_every_screen_and_axe_finds_nothing_serious(self) -> None:
        page = self.page
        self.addCleanup(page.resize, 1280, 800, "light")
        page.run((ROOT / "src/apps/playground/node_modules/axe-core/axe.min.js").read_text("utf-8"))

        def look(state: str) -> None:
            with self.subTest(state):
                self.assertEqual(page.run("""
                    return axe.run({ preload: false }).then(({ violations }) => violations
                        .filter(({ impact }) => ["serious", "critical"].includes(impact))
                        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`));"""), [])
                self.assertEqual(page.run("""
                    return Array.from(document.querySelectorAll("html, dialog[open], .game-pane"))
                        .filter((part) => part.scrollWidth > part.clientWidth)
                        .map((part) => part.id || part.className || part.tagName);"""), [])

        page.paste(FIVE.replace("ant", "とても長い名前" * 6).replace("bee", "b" * 60))
        page.wait_for("#view-mark", "A draft")
        for screen in ((320, 568, "dark"), (390, 664, "light"), (844, 340, "light"),
                       (860, 700, "dark"), (1280, 800, "light")):
            page.resize(*screen)
            look(str(screen))
        page.click("#problems li > button")
        page.wait_for("#summary", "No problems")
        page.resize(320, 568, "dark")
        for name in ("judge", "balance", "export", "open", "import"):
            page.click(f"#{name}-button")
            look(name)
            if name != "open":
                page.choose("Close")
        counts = "a,b,wins,losses\nינשוף,グー,60,40\nグー,yak,3,7\nyak,ינשוף,55,45\n"
        page.drop("counts.csv", counts.encode())
        page.wait_for("#answers", "Match results")
        look("a question")
        page.choose("Match results")
        look("match results")
        page.drop("ladder.yaml", "rules: [ladder: [ינשוף, グー, yak]]".encode())
        page.wait_for("#view", "ינשוף")
        page.click("#balance-button", "#run-balance")
        page.wait_for("#balance-message", "With these changes")
        look("a proposal")


if __name__ == "__main__":
    unittest.main()
