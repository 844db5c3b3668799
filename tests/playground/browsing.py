"""The built playground in real Chromium, as a user reaches its parts."""

import base64
import gzip
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from hosting import SITE

FROM_FILE = (SITE / "index.html").as_uri()
PATIENCE = 90


def janken(*words: str, folder: Path | None = None, text: str = "") -> str:
    return subprocess.run([os.environ["JANKEN"], *words], cwd=folder, input=text, check=False,
                          capture_output=True, encoding="utf-8").stdout


def fragment_of(text: str) -> str:
    return "#rules=" + base64.urlsafe_b64encode(gzip.compress(text.encode())).decode().rstrip("=")


class Page:
    """A browser with a new profile of its own."""

    def __init__(self) -> None:
        self.downloads = Path(tempfile.mkdtemp())
        options = ChromeOptions()
        options.binary_location = str(shutil.which("chromium"))
        flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "window-size=1280,900",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(f"--{flag}")
        options.add_experimental_option("prefs", {
            "download.default_directory": str(self.downloads),
            "profile.default_content_setting_values.automatic_downloads": 1})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.browser = Chrome(service=Service(str(shutil.which("chromedriver"))), options=options)
        self.browser.set_script_timeout(PATIENCE)

    def close(self) -> None:
        self.browser.quit()
        shutil.rmtree(self.downloads)

    def run(self, script: str, *arguments: object) -> Any:
        return self.browser.execute_script(script, *arguments)

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text_of(self, selector: str) -> str:
        return str(self.run("return document.querySelector(arguments[0])?.textContent", selector))

    def value_of(self, selector: str) -> str:
        return str(self.find(selector).get_property("value"))

    def count(self, selector: str) -> int:
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def keys(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def press(self, key: str, times: int = 1) -> None:
        """With Control."""
        chain = ActionChains(self.browser).key_down(Keys.CONTROL)
        chain.send_keys(key * times).key_up(Keys.CONTROL).perform()

    def wait(self, holds: Callable[[], object]) -> None:
        WebDriverWait(self.browser, PATIENCE, 0.05,
                      [StaleElementReferenceException]).until(lambda _: holds())

    def wait_for(self, selector: str, text: str) -> None:
        try:
            self.wait(lambda: text in self.text_of(selector))
        except TimeoutException:
            raise AssertionError(f"no {text!r} in {self.text_of(selector)[:2000]!r}") from None

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.find(selector).click()

    def choose(self, words: str) -> None:
        """Clicks the button of the open dialog whose text starts with these words."""
        self.browser.find_element(
            By.XPATH, f"//dialog[@open]//button[starts-with(., '{words}')]").click()

    def visit(self, address: str) -> None:
        self.browser.get("about:blank")
        self.browser.get(address)
        self.wait_until_ready()

    def reload(self) -> None:
        self.browser.refresh()
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        self.wait(lambda: self.text_of("#summary"))

    def paste(self, text: str) -> None:
        """In place of all that the editor holds."""
        self.find(".cm-content").send_keys("\ue009a")  # Control and A.
        self.run("""const clipboardData = new DataTransfer();
                    clipboardData.setData("text/plain", arguments[0]);
                    document.activeElement.dispatchEvent(
                        new ClipboardEvent("paste", { clipboardData, bubbles: true }));""", text)

    def paste_from_clipboard(self, text: str) -> None:
        """Wherever the focus is."""
        self.run("""addEventListener("copy", (event) => {
                      event.clipboardData.setData("text/plain", arguments[0]);
                      event.preventDefault();
                      event.stopPropagation();
                    }, { capture: true, once: true });""", text)
        self.press("cv")

    def write(self, name: str, data: bytes) -> Path:
        (self.downloads / name).write_bytes(data)
        return self.downloads / name

    def drop(self, name: str, data: bytes) -> None:
        """Drags a file from the desktop onto the editor, or onto what stands before it."""
        drag = {"items": [], "files": [str(self.write(name, data))], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent",
                                         {"type": step, "x": 150, "y": 300, "data": drag})

    def linked(self) -> tuple[str, str] | None:
        """The name and the ruleset in the address."""
        fields = parse_qs(urlsplit(self.browser.current_url).fragment)
        if "name" not in fields:
            return None
        packed = base64.urlsafe_b64decode(fields["rules"][0] + "==")
        return fields["name"][0], gzip.decompress(packed).decode()

    def written_once_closed(self) -> str:
        self.wait(lambda: self.count("dialog[open]") == 0)
        return self.written()

    def written(self) -> str:
        """The editor's lines, of which it shows only some in a long text."""
        return str(self.run("return Array.from(document.querySelectorAll('.cm-line'), "
                            "(line) => line.textContent).join('\\n')"))

    def export(self, kind: str) -> str:
        """Leaves the dialog open."""
        self.click("#export-button", f"#kind option[value='{kind}']")
        self.wait(self.find("#copy").is_enabled)
        return self.value_of("#preview")

    def download(self, kind: str) -> Path:
        self.export(kind)
        path = self.downloads / self.text_of("#export-message").splitlines()[0]
        self.click("#download")
        self.wait(path.exists)
        self.choose("Close")
        return path

    def resize(self, width: int, height: int, scheme: str) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def requested(self) -> set[str]:
        """Every address that the page asked for since the last call."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.browser.get_log("performance")]
        return {event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"}


class InABrowser(unittest.TestCase):
    page: Page
    address = FROM_FILE

    @classmethod
    def setUpClass(cls) -> None:
        cls.page = Page()
        cls.addClassCleanup(cls.page.close)

    def setUp(self) -> None:
        self.page.browser.get(self.address.replace("index.html", "notices.txt"))
        self.page.run("localStorage.clear(); sessionStorage.clear()")
        self.page.browser.get_log("browser")
        self.page.requested()
        self.page.visit(self.address)

    def tearDown(self) -> None:
        """A script's error, anything that the policy blocks, or any other request, is a failure."""
        self.assertEqual(self.page.browser.get_log("browser"), [])
        own = (self.address.removesuffix("index.html"), "blob:", "data:")
        self.assertEqual([url for url in self.page.requested() if not url.startswith(own)], [])
