"""What the manual promises from one release to the next.

v1/NAME.yaml is a stored ruleset, and v1/NAME.csv its table, worked out without janken. calls/*.json
are calls that follow the manual, each with the part of its release's answer that the manual
promises; answers.py has their keys.
"""

import csv
import hashlib
import json
import os
import unittest
from pathlib import Path

from answers import answer_of, contains, run

HERE = Path(__file__).resolve().parent


def janken(call):
    return run(os.environ["JANKEN"], call, HERE / "v1")


def table_of(ruleset):
    shown = janken({"run": f"show {ruleset} --format csv"})
    return list(csv.reader(shown.stdout.decode().splitlines()))


class Compatibility(unittest.TestCase):
    def test_rulesets_keep_their_tables(self):
        rulesets = sorted((HERE / "v1").glob("*.yaml"))
        self.assertGreaterEqual(len(rulesets), 8)
        for ruleset in rulesets:
            with self.subTest(ruleset.name):
                stored = ruleset.with_suffix(".csv").read_text().splitlines()
                self.assertEqual(table_of(ruleset.name), list(csv.reader(stored)))

    def test_built_ins_keep_their_tables(self):
        """Each digest was taken from the published game: its sorted lines of "hand,hand,result"."""
        for name, digest in json.loads((HERE / "v1/built-ins.json").read_text()).items():
            header, *rows = table_of(name)
            lines = sorted(f"{row[0]},{other},{result}\n"
                           for row in rows for other, result in zip(header[1:], row[1:]))
            self.assertEqual(hashlib.sha256("".join(lines).encode()).hexdigest(), digest, name)

    def test_calls_keep_their_results(self):
        calls = [call for path in (HERE / "calls").glob("*.json")
                 for call in json.loads(path.read_text())]
        self.assertGreaterEqual(len(calls), 250)
        for call in calls:
            with self.subTest(call["run"], saved_as=call.get("saved_as")):
                ran = janken(call)
                self.assertEqual(ran.returncode, call["status"], ran.stderr)
                if "json" in call:
                    self.assertTrue(contains(json.loads(ran.stdout), call["json"]), ran.stdout)
                for key in call.keys() & {"lines", "sha256"}:
                    self.assertTrue(contains(answer_of(ran)[key], call[key]), ran.stdout)


if __name__ == "__main__":
    unittest.main()
