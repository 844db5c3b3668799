"""The pages in real Chromium, with and without JavaScript."""

import os
import shutil
import unittest
from collections.abc import Callable

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from serving import PATIENCE, ServingTest

# From the seed 5489 the computer opens with the first, fourth and first of five hands.
SEED = ("--seed", "5489")
SAYINGS = {
    "en": (["rock", "scissors", "paper", "slave", "emperor"], "Shoot!",
           ["You win", "You lose", "It is a draw"], "unknown"),
    "ja": (["グー", "チョキ", "パー", "奴隷", "皇帝"], "勝負！",
           ["あなたの勝ちです", "あなたの負けです", "あいこです"], "不明"),
    "zh": (["石头", "剪刀", "布", "奴隶", "皇帝"], "出拳！", ["你赢了", "你输了", "平局了"], "未知"),
}


def installed(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise FileNotFoundError(f"the browser tests need `{program}` on the PATH")
    return path


class InABrowser(ServingTest):
    scripts = True
    browser: Chrome

    @classmethod
    def setUpClass(cls) -> None:
        options = ChromeOptions()
        options.binary_location = installed("chromium")
        flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "force-prefers-reduced-motion", "window-size=1100,800",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(f"--{flag}")
        options.add_experimental_option("prefs", {
            "intl.accept_languages": "zh-CN,en",
            "profile.managed_default_content_settings.javascript": 1 if cls.scripts else 2})
        cls.browser = Chrome(service=Service(installed("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self) -> None:
        """A script's error, or anything that the policy blocks, fails the test."""
        self.browser.get("about:blank")
        faults = [entry for entry in self.browser.get_log("browser")
                  if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def all(self, selector: str) -> list[WebElement]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def text(self, selector: str) -> str:
        return "|".join(element.text for element in self.all(selector))

    def until(self, condition: Callable[[], object]) -> None:
        wait = WebDriverWait(self.browser, PATIENCE, 0.05, [WebDriverException, ValueError])
        wait.until(lambda _: condition())

    def until_round(self, number: int) -> None:
        self.until(lambda: sum(map(int, self.text("#score b").split("|"))) == number)

    def shoot(self, position: int) -> None:
        self.all("[name=hand]")[position].click()
        self.all("#shoot")[0].click()


class WithoutJavaScript(InABrowser):
    """What works without scripts. `WithJavaScript` runs these too."""

    scripts = False

    def test_a_game_in_each_language(self) -> None:
        for language, (hands, button, results, unknown) in SAYINGS.items():
            self.serve("emperor-slave", "--lang", language, *SEED)
            self.browser.get(self.url)
            self.assertEqual(len(self.all("body.scripted")), int(self.scripts))
            self.assertEqual(self.text(".card b"), "|".join(hands))
            self.assertEqual(self.text("#shoot"), button)
            for number, (mine, other) in enumerate([(2, 0), (4, 3), (0, 0)]):
                self.shoot(mine)
                self.until_round(number + 1)
                self.assertEqual(self.text("#you, #computer, #result"),
                                 f"{hands[mine]}|{hands[other]}|{results[number]}")
            self.browser.execute_script("document.querySelector('[name=hand]').value = '4'")
            self.shoot(0)
            self.until(lambda: self.text("#result") == unknown)
            self.assertEqual(self.text("#you, #score b"), "？|1|1|1")

    def test_the_browser_picks_the_language_and_a_link_changes_it(self) -> None:
        self.serve()
        self.browser.get(self.url)
        self.assertEqual(self.text("#shoot"), "出拳！")
        self.all("a[lang=ja]")[0].click()
        self.until(lambda: self.text("#shoot") == "勝負！")
        self.shoot(0)
        self.until_round(1)
        self.assertEqual(self.text("#you"), "グー")

    def test_the_rules_follow_the_file_as_it_is_broken_and_fixed(self) -> None:
        self.serve(self.write("rules: [cycle: [ant, bee, cat]]"), "--lang", "en")
        self.browser.get(self.url + "rules")
        self.assertIn("cat", self.text("#diagram svg"))
        self.write("rules: [cycle: [ant, bee, cat, dog, eel]]")
        self.until(lambda: "error[gap]: 5 pairs are undecided" in self.text("#errors"))
        self.assertEqual(self.all("svg"), [])
        self.write("rules: [{cycle: [ant, bee, cat, dog, eel], reach: half}]")
        self.until(lambda: "eel" in self.text("#diagram svg"))
        self.assertEqual(self.all("#errors"), [])

    def test_a_hand_named_script_is_text_on_every_page(self) -> None:
        self.serve(self.write("rules: [cycle: [<script>, b, c]]"), "--lang", "en")
        self.browser.get(self.url)
        self.shoot(0)
        self.until_round(1)
        self.assertEqual(self.text("#you, .card b"), "<script>|<script>|b|c")
        self.assertEqual(self.all("body script"), [])
        self.browser.get(self.url + "rules")
        for panel in ("#diagram", "#matrix", "#equilibrium", "#judge"):
            self.until(lambda: "<script>" in self.text(panel))
        self.write("rules: [cycle: [<script>, b, c, d]]")
        self.browser.refresh()
        self.until(lambda: "<script>" in self.text("#errors"))
        self.assertEqual(self.all("body script"), [])


class WithJavaScript(WithoutJavaScript):
    scripts = True

    def press(self, *keys: str) -> None:
        self.browser.switch_to.active_element.send_keys(*keys)

    def test_keys_play_without_leaving_the_page_and_no_quick_round_is_lost(self) -> None:
        self.serve("emperor-slave", "--lang", "en")
        self.browser.get(self.url)
        button = self.all("#shoot")[0]
        self.press(Keys.ARROW_RIGHT)
        self.press(Keys.ARROW_RIGHT)
        self.press(Keys.ENTER)
        self.until_round(1)
        self.assertEqual(self.text("#you"), "scissors")
        self.press("012356")
        self.until_round(6)
        self.assertEqual(self.text("#you"), "emperor")
        self.assertTrue(button.is_displayed())

    def test_101_hands_fit_a_phone_and_can_be_searched(self) -> None:
        self.serve("rps-101", "--lang", "en")
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.browser.get(self.url)
        size = "const page = document.documentElement; return [page.scrollWidth, page.scrollHeight]"
        self.assertEqual(self.browser.execute_script(size), [360, 640])
        self.shoot(100)
        self.until_round(1)
        self.all("#search")[0].send_keys("ＤＲＡＧ", Keys.ENTER)
        self.until_round(2)
        self.assertEqual(self.text("#you, label:not([hidden]) b").lower(), "dragon|dragon")

    def test_an_open_game_takes_up_new_hands_and_says_when_the_server_is_gone(self) -> None:
        self.serve(self.write("rules: [cycle: [a, b, c]]"), "--lang", "en")
        self.browser.get(self.url)
        self.write("rules: [{cycle: [a, b, c, d, e], reach: 2}]")
        self.shoot(0)
        self.until(lambda: self.text(".card b") == "a|b|c|d|e")
        self.stop(self.server)
        self.shoot(4)
        self.until(lambda: self.text("#offline") == "The server does not answer.")

    def test_dark_mode_follows_the_system(self) -> None:
        self.serve()
        self.browser.get(self.url)
        for scheme, is_dark in (("dark", True), ("light", False)):
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            colour = self.all("body")[0].value_of_css_property("background-color")
            self.assertEqual(int(colour.split("(")[1].split(",")[0]) < 128, is_dark)


if __name__ == "__main__":
    unittest.main()
