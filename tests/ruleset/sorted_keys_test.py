"""Other tools sort the keys of a YAML file's maps, and that must change no result."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
CROSSING = """
extends: emperor-slave
points:
  win: {rock: 4, commoners: 3, slave: {emperor: 10}}
  always: [{scissors: {commoners: 2, rock: 1}}, -1]
"""


def reordered(node, reverse):
    if isinstance(node, dict):
        return {key: reordered(node[key], reverse) for key in sorted(node, reverse=reverse)}
    return [reordered(item, reverse) for item in node] if isinstance(node, list) else node


def cells(text):
    run = subprocess.run([os.environ["JANKEN"], "show", "-", "--format", "json"], check=True,
                         input=text.encode(), capture_output=True)
    game = json.loads(run.stdout)
    names = [hand["name"] for hand in game["hands"]]
    return {(a, b): (game["results"][i][j], game["points"] and game["points"][i][j])
            for i, a in enumerate(names) for j, b in enumerate(names)}


class SortedKeys(unittest.TestCase):
    def test_the_cells_stay(self):
        texts = [path.read_text() for path in (ROOT / "rulesets").glob("*.yaml")] + [CROSSING]
        self.assertGreater(len(texts), 19)
        for text in texts:
            for reverse in False, True:
                with self.subTest(text=text[:200], reverse=reverse):
                    saved = json.dumps(reordered(yaml.safe_load(text), reverse), ensure_ascii=False)
                    self.assertEqual(cells(saved), cells(text))


if __name__ == "__main__":
    unittest.main()
