"""Without newer options, a built-in of release 1.0 compiles to the code that 1.0 gave.

released_digests.txt holds the start of the SHA-256 of each file that the 1.0 program printed.
It never changes.
"""

import hashlib
import os
import subprocess
import unittest
from pathlib import Path


class Released(unittest.TestCase):
    def test_the_code_is_the_same_byte_for_byte(self) -> None:
        lines = Path(__file__).with_name("released_digests.txt").read_text().splitlines()
        self.assertEqual(len(lines), 13 * 2 * 6)
        for digest, game, engine, language in map(str.split, lines):
            with self.subTest(game=game, engine=engine, language=language):
                source = subprocess.check_output(
                    [os.environ["JANKEN"], "compile", game, "--engine", engine, "--to", language])
                self.assertEqual(hashlib.sha256(source).hexdigest()[:16], digest)


if __name__ == "__main__":
    unittest.main()
