"""The longest chain of `extends` needs the memory of two of its files, and not of all 33."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

MEBIBYTE = 1 << 20
LINKS = 32


def chart_rows(size, level):
    """A full chart in which every entry differs from that of the level before."""
    rows = (f"  h{a}: [{','.join(str((a * b + a + level) % 7) for b in range(size))}]\n"
            for a in range(size))
    return "chart:\n" + "".join(rows)


def named_pairs(size, level):
    """Every pair by name, with the winner that the level before made the loser."""
    rows = []
    for a in range(size):
        losers = range(a) if level % 2 else range(a + 1, size)
        if losers:
            rows.append(f"    h{a}: [{','.join(f'h{b}' for b in losers)}]\n")
    return ("overrides" if level else "rules") + ":\n- beats:\n" + "".join(rows)


def named_points(size, level):
    """Points for each hand against each opponent by name."""
    rows = (f"    h{a}: {{{','.join(f'h{b}: {level + a}' for b in range(size))}}}\n"
            for a in range(size))
    return "otherwise: draw\npoints:\n  draw:\n" + "".join(rows)


def write_chain(folder, body, size, links):
    """Writes 0.yaml to LINKS.yaml, each extending the one before, and gives the last."""
    for level in range(links + 1):
        hands = ", ".join(f"h{i}" for i in range(size))
        head = f"extends: {level - 1}.yaml\n" if level else f"hands: [{hands}]\n"
        Path(folder, f"{level}.yaml").write_text(head + body(size, level))
    return Path(folder, f"{links}.yaml")


def judge(path, *words):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (96 * MEBIBYTE, 96 * MEBIBYTE))

    run = subprocess.run([os.environ["JANKEN"], "judge", path, *words],
                         capture_output=True, text=True, preexec_fn=cap_memory)
    assert run.returncode == 0, run.stderr
    return run.stdout


class Chains(unittest.TestCase):
    def test_charts_that_each_replace_every_entry(self):
        with tempfile.TemporaryDirectory() as folder:
            told = judge(write_chain(folder, chart_rows, 150, LINKS), "h1", "h0", "--why")
        # (1 + 32) % 7 is 5 and 32 % 7 is 4; h1's row is line 4, and starts at column 8.
        self.assertIn("player 1 wins", told)
        self.assertIn("32.yaml:4:8", told)

    def test_overrides_that_each_turn_every_pair_round(self):
        with tempfile.TemporaryDirectory() as folder:
            told = judge(write_chain(folder, named_pairs, 210, LINKS), "h1", "h0", "--why")
        self.assertIn("player 2 wins", told)
        self.assertIn("32.yaml:4:10", told)

    def test_points_that_each_replace_every_number(self):
        with tempfile.TemporaryDirectory() as folder:
            path = write_chain(folder, named_points, 140, LINKS)
            self.assertIn('"points": [33, 32]', judge(path, "h1", "h0", "--format", "json"))


if __name__ == "__main__":
    unittest.main()
