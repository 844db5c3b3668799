"""A real editor opens a file with a typo, takes the fix, renames a hand and completes a name."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BEFORE = """hands: [🦊, hen, viper]
rules:
  - cycle: [🦊, hen, vipre]
"""
AFTER = """hands: [🦊, "hen, wild", viper]
rules:
  - cycle: [🦊, "hen, wild", viper]
  - beats: {🦊: ["hen, wild"]}
"""


class Neovim(unittest.TestCase):
    def test_fix_rename_and_complete(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            game = Path(folder, "game.janken.yaml")
            game.write_text(BEFORE, newline="\r\n")
            ran = subprocess.run(
                ["nvim", "--clean", "--headless", "-n", game, "-c", "luafile neovim.lua"],
                cwd=Path(__file__).parent, env={**os.environ, "HOME": folder}, text=True,
                stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
            self.assertEqual(ran.returncode, 0, ran.stderr)
            self.assertEqual(game.read_bytes().decode(), AFTER.replace("\n", "\r\n"))


if __name__ == "__main__":
    unittest.main()
