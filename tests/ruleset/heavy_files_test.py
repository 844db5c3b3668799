"""Files within every limit that are the most work to read, in 512 MiB of address space."""

import tempfile
import unittest
from pathlib import Path

from limits_test import check

REPEATS = "rules:\n- beats: {a: [" + "b," * 1_199_900 + "b]}\n"


class HeavyFiles(unittest.TestCase):
    def test_a_chain_of_files_that_each_hold_nearly_the_most_values(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "first.yaml").write_text(REPEATS)
            Path(folder, "second.yaml").write_text("extends: first.yaml\n" + REPEATS)
            self.assertTrue(check(f"extends: {folder}/second.yaml\n" + REPEATS)["ok"])

    def test_thousands_of_unknown_names_get_a_few_suggestions(self):
        stem = "x" * 190
        known = ", ".join(f"{stem}{i}" for i in range(4096))
        unknown = ", ".join(f"{stem}y{i}" for i in range(3000))
        found = check(f"hands: [{known}]\nrules: [beats: {{{stem}0: [{unknown}]}}]")["diagnostics"]
        suggested = [one for one in found if one["help"].startswith("did you mean")]
        self.assertIn(len(suggested), range(1, 200))


if __name__ == "__main__":
    unittest.main()
