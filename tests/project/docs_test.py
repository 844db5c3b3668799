"""Runs the examples in the README and the manual, and follows their links.

Each page gets an empty folder. A fenced block with `title=NAME` is written to that file. In a
`console` block, each `$ ` line is run by bash, and must print the lines under it; `...` on a line
of its own stands for any lines.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.M)
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def run(command, folder):
    variables = {"PATH": f"{Path(os.environ['JANKEN']).parent}:{os.environ['PATH']}",
                 "LANG": "C.UTF-8"}
    return subprocess.run(["bash", "-c", command], cwd=folder, env=variables, text=True,
                          timeout=120, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT).stdout


def tidy(text):
    return "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines())


def matches(expected, printed):
    pattern = "".join("(?:.*\n)*?" if line == "...\n" else re.escape(line)
                      for line in tidy(expected).splitlines(keepends=True))
    return re.fullmatch(pattern, tidy(printed)) is not None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_examples(self):
        count = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                for info, body in BLOCK.findall(page.read_text()):
                    if " title=" in info:
                        path = Path(folder, info.split(" title=")[1])
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_text(body)
                    for command, expected in EXAMPLE.findall(body) if info == "console" else []:
                        count += 1
                        printed = run(command, folder)
                        with self.subTest(page=page.name, command=command):
                            self.assertTrue(matches(expected, printed), f"it printed:\n{printed}")
        self.assertGreater(count, 30)

    def test_links(self):
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
            for path, anchor in re.findall(r"(?:\]\(|src=\")(?!http)([^)#\"]*)#?([^)\"]*)", prose):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"({page.relative_to(ROOT)})", PAGES[0].read_text())


if __name__ == "__main__":
    unittest.main()
