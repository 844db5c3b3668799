"""The sources that need the most memory, in 512 MiB of address space."""

import os
import resource
import subprocess
import unittest

CAP = 512 << 20


class Memory(unittest.TestCase):
    def assert_says(self, source: str, words: str, *options: str) -> None:
        ran = subprocess.run(
            [os.environ["JANKEN"], "import", "-", *options], input=source, text=True,
            capture_output=True, check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)))
        self.assertNotIn("out of memory", ran.stderr)
        self.assertIn(words, ran.stderr)

    def test_the_most_rows(self) -> None:
        self.assert_says("a,b\n" + "a,\n" * 1_199_000, "cannot tell who beats whom")

    def test_the_most_items(self) -> None:
        self.assert_says("{a: [" + "b," * 1_190_000 + "b], b: [c], c: [a]}", "found 3 hands")

    def test_too_many_lines(self) -> None:
        self.assert_says("a\n" * 2_000_000, "limit of 1,200,000 lines")

    def test_too_many_cells(self) -> None:
        fields = "".join(f"k{i}x: 1, " for i in range(60))
        self.assert_says(f"[{{{fields}name: a, beats: [{'b,' * 70_000}b]}}, {{name: b}}]",
                         "limit of 3,600,000 cells")

    def test_too_many_numbers(self) -> None:
        ring = "".join(f"h{i}: {{h{(i + 1) % 4096}: 2}}\n" for i in range(4096))
        self.assert_says(ring, "limit of 1,200,000 numbers", "--chart", "--blank", "1")


if __name__ == "__main__":
    unittest.main()
