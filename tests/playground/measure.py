"""Prints the playground's size, and how soon its view follows a keystroke in a game of 15 hands."""

import gzip
import statistics
import time

from selenium.webdriver import ActionChains

from browsing import FROM_FILE, Page, janken
from hosting import SITE

# From the key's going down to the frame after the view has changed.
WATCH = """
    window.delays = [];
    let pressed;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
        if (pressed) delays.push(performance.now() - pressed);
        pressed = 0;
    }))).observe(document.querySelector("#view"),
                 { subtree: true, childList: true, characterData: true });"""


def main() -> None:
    size = sum(len(gzip.compress(path.read_bytes())) for path in SITE.iterdir())
    print(f"gzipped: {size / 1000:.0f} kB")
    text = "rules:\n  - reach: half\n    cycle:" + "".join(f"\n      - hand{i}" for i in range(15))
    page = Page()
    try:
        page.visit(FROM_FILE)
        page.paste(text)
        page.wait_for("#view", "hand14")
        page.run(WATCH)
        for count, letter in enumerate("abcdefghijklmnopqrstuvwxyz", 1):
            ActionChains(page.browser).send_keys(letter).perform()
            page.wait(lambda: page.run("return delays.length") >= count)
        delays = page.run("return delays")
    finally:
        page.close()
    print(f"keystroke to view: fastest {min(delays):.0f} ms, "
          f"median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    start = time.perf_counter()
    for command in ("check", "analyze", "show --format svg"):
        janken(*command.split(), "-", text=text)
    print(f"the command's check, analyze and show: {(time.perf_counter() - start) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
