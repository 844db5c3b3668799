"""One real Chromium for all the tests of a file, and the games and screens that they try."""

import json
import os
import shutil
import unittest
from collections.abc import Callable
from functools import cache
from typing import Any

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from serving import PATIENCE, ServingTest

SCREENS = [(320, 568), (375, 553), (390, 664), (844, 340), (860, 700), (1280, 800)]
LONG_NAMES = json.dumps({
    "name": "The exceedingly long and winding tournament of the five northern kingdoms",
    "rules": [{"reach": 2, "cycle": [
        "the knight of the far and frozen north", "the knight of the far and burning south",
        "Donaudampfschifffahrtsgesellschaftskapitän", "とても長い名前を持つ伝説の勇者",
        "אבן גדולה"]}]})
DECKS = json.dumps({"hands": [f"deck number {row}" for row in range(12)], "chart": {
    f"deck number {row}": [f"{50 + 3.1 * (column - row):.1f}%" for column in range(12)]
    for row in range(12)}})


def installed(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise FileNotFoundError(f"the browser tests need `{program}` on the PATH")
    return path


@cache
def chromium() -> Chrome:
    options = ChromeOptions()
    options.binary_location = installed("chromium")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
             "disable-background-networking", "disable-component-update",
             "disable-dev-shm-usage", "force-prefers-reduced-motion", "window-size=1300,1000",
             "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"intl.accept_languages": "zh-CN,en"})
    browser = Chrome(service=Service(installed("chromedriver")), options=options)
    unittest.addModuleCleanup(browser.quit)
    return browser


class InABrowser(ServingTest):
    scripts = True

    def setUp(self) -> None:
        super().setUp()
        self.browser = chromium()
        self.browser.execute_cdp_cmd("Network.clearBrowserCookies", {})
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled",
                                     {"value": not self.scripts})
        self.resize(1280, 800)

    def tearDown(self) -> None:
        """A script's error, or anything that the policy blocks, fails the test."""
        self.browser.get("about:blank")
        faults = [entry for entry in self.browser.get_log("browser")
                  if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def open(self, game: str, path: str = "", *words: str) -> None:
        """`game` is a built-in's name, or a ruleset."""
        self.serve(self.write(game) if ":" in game else game, "--lang", "en", *words)
        self.browser.get(self.url + path)

    def resize(self, width: int, height: int) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def use_scheme(self, scheme: str) -> None:
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def run_script(self, script: str, *values: object) -> Any:
        return self.browser.execute_script(script, *values)

    def all(self, selector: str) -> list[WebElement]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def click(self, selector: str, position: int = 0) -> None:
        self.all(selector)[position].click()

    def text(self, selector: str) -> str:
        """Of the elements that can be seen."""
        return str(self.run_script("""return [...document.querySelectorAll(arguments[0])]
            .filter((one) => one.checkVisibility({visibilityProperty: true}))
            .map((one) => one.textContent).join("|")""", selector))

    def until(self, condition: Callable[[], object]) -> None:
        wait = WebDriverWait(self.browser, PATIENCE, 0.03, [WebDriverException, ValueError])
        wait.until(lambda _: condition())

    def rounds(self) -> int:
        return sum(map(int, self.text("#wins, #draws, #losses").split("|")))

    def until_round(self, number: int) -> None:
        self.until(lambda: self.rounds() == number and not self.all("[aria-disabled]"))

    def shoot(self, position: int) -> None:
        self.click("[name=hand]", position)
        self.click("#shoot")
