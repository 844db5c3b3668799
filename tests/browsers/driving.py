"""Firefox or WebKit, as $BROWSER says. `./dev browsers` runs each *_path.py of this folder in both.

Only standard WebDriver is used here, since neither browser has Chromium's own commands."""

import os
import shutil
import unittest
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # It would look up its makers' hosts.
    return webdriver.Firefox(options=options, service=Service("geckodriver", log_path=os.devnull))


def webkit() -> WebDriver:
    """It has no headless mode, so it needs a display."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Selenium's, about its own calls.
        return webdriver.WebKitGTK(options=options, service_log_path=os.devnull)


@cache
def browser() -> WebDriver:
    """One for all the tests of a file."""
    started = {"firefox": firefox, "webkit": webkit}[os.environ["BROWSER"]]()
    unittest.addModuleCleanup(started.quit)
    started.set_window_size(1280, 900)
    return started


def run(script: str, *values: object) -> Any:
    return browser().execute_script(script, *values)


def find(selector: str, position: int = 0) -> WebElement:
    return browser().find_elements(By.CSS_SELECTOR, selector)[position]


def click(selector: str, position: int = 0) -> None:
    element = find(selector, position)
    run("arguments[0].scrollIntoView({block: 'center'})", element)
    element.click()


def text(selector: str) -> str:
    """Of the elements that can be seen, joined by `|`."""
    return str(run("""return [...document.querySelectorAll(arguments[0])]
        .filter((one) => one.checkVisibility({visibilityProperty: true}))
        .map((one) => one.textContent).join("|")""", selector))


def until(condition: Callable[[], object]) -> None:
    WebDriverWait(browser(), PATIENCE, 0.1, [WebDriverException]).until(lambda _: condition())
