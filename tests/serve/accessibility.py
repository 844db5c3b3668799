"""axe-core on both pages. It comes from npm, so `./dev playground` runs this, and not ctest:
$AXE_CORE is the path of its axe.min.js."""

import os
import unittest
from pathlib import Path

from browsing import DECKS, LONG_NAMES, InABrowser

AXE = Path(os.environ["AXE_CORE"]).read_text(encoding="utf-8")
RUN = """
const options = {resultTypes: ["violations"], preload: false};
axe.run(options).then(({violations}) => arguments[0](violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .map(({id, nodes}) => `${id}: ${nodes[0].html}`)));
"""


class Accessibility(InABrowser):
    def faults(self) -> list[str]:
        self.run_script(AXE)
        found = []
        for scheme, screen in (("light", (1280, 800)), ("dark", (320, 568))):
            self.use_scheme(scheme)
            self.resize(*screen)
            found += self.browser.execute_async_script(RUN)
        return found

    def test_the_game(self) -> None:
        for game, path in (("emperor-slave", "?lang=ja"), ("pokemon", ""), (LONG_NAMES, "")):
            self.open(game, path)
            self.shoot(0)
            self.until_round(1)
            self.assertEqual(self.faults(), [], game)
        self.click("#again")
        self.until_round(0)
        self.assertEqual(self.faults(), [])
        self.run_script("document.querySelector('#shoot').textContent = ''")
        self.assertIn("button-name", self.faults()[0])

    def test_the_rules(self) -> None:
        for game, pick in (("lizard-spock", "first=rock"), ("e-card", "first=citizen&second=slave"),
                           ("rules: [ladder: [a, b, c]]", "first=a"),
                           (DECKS, "ask=cover&size=2")):
            self.open(game, "rules?" + pick)
            self.run_script("document.querySelectorAll('details').forEach((it) => it.open = true)")
            self.assertEqual(self.faults(), [], game)
        self.write("rules: [cycle: [a, b, c, d, e]]")
        self.until(lambda: self.text("#errors"))
        self.assertEqual(self.faults(), [])


if __name__ == "__main__":
    unittest.main()
