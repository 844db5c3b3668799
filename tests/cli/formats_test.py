"""What `check` writes for other programs, read back by independent parsers; and its colours."""

import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

NAME = "a,b: 100% グー.yaml"
TEXT = 'rules:\n  - beats: {"🦎%0A": b}\n  - beats: {b: "🦎%0A"}\nnmae: x\n'


def check(form, *more):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, NAME).write_text(TEXT)
        run = subprocess.run([os.environ["JANKEN"], "check", f"./{NAME}", *more, "--format", form],
                             cwd=folder, capture_output=True, text=True)
    return run.returncode, run.stdout


def check_files(files, *words, links=()):
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        for name, target in links:
            Path(folder, name).symlink_to(target)
        return subprocess.run([os.environ["JANKEN"], "check", *words], cwd=folder,
                              capture_output=True, text=True).stdout


def sarif_run(files, *words, **more):
    return json.loads(check_files(files, *words, "--format", "sarif", **more))["runs"][0]


class Formats(unittest.TestCase):
    def test_json(self):
        status, out = check("json")
        result = json.loads(out)
        self.assertEqual((status, result["ok"]), (1, False))
        first, second = result["diagnostics"]
        self.assertEqual([first[key] for key in ("code", "severity", "file", "line", "column")],
                         ["contradiction", "error", f"./{NAME}", 3, 16])
        self.assertEqual(first["pairs"], [["🦎%0A", "b"]])
        self.assertEqual([(n["line"], n["column"]) for n in first["notes"]], [(2, 21)])
        self.assertEqual([(e["text"], e["line"], e["column"], e["end_column"])
                          for e in second["edits"]], [("name", 4, 1, 5)])

    def test_json_names_a_file_that_cannot_be_read(self):
        status, out = check("json", "missing.yaml")
        self.assertEqual(status, 2)
        self.assertIn("missing.yaml", json.loads(out)["unreadable"][0])

    def test_github_commands_are_escaped(self):
        status, out = check("github")
        self.assertEqual((status, len(out.splitlines())), (1, 2))
        _, head, message = out.splitlines()[0].split("::", 2)
        level, properties = head.split(" ", 1)
        values = {k: unquote(v) for k, v in (p.split("=") for p in properties.split(","))}
        self.assertEqual(level, "error")
        self.assertEqual(values, {"file": NAME, "line": "3", "col": "16", "endColumn": "21",
                                  "title": "contradiction"})
        self.assertEqual(unquote(message).split("\n")[0],
                         "the rules disagree about `🦎%0A` and `b`")

    def test_sarif(self):
        log = json.loads(check("sarif")[1])
        run, = log["runs"]
        self.assertEqual((log["version"], run["columnKind"]), ("2.1.0", "unicodeCodePoints"))
        for result in run["results"]:
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            self.assertEqual(rule["id"], result["ruleId"])
        place = run["results"][0]["locations"][0]["physicalLocation"]
        self.assertRegex(place["artifactLocation"]["uri"], r"^[A-Za-z0-9%.]+$")
        self.assertEqual(unquote(place["artifactLocation"]["uri"]), NAME)
        region = place["region"]
        line = TEXT.split("\n")[region["startLine"] - 1]
        self.assertEqual(line[region["startColumn"] - 1:region["endColumn"] - 1], '"🦎%0A"')
        change, = run["results"][1]["fixes"][0]["artifactChanges"]
        self.assertEqual(change["replacements"][0]["insertedContent"], {"text": "name"})

    def test_only_real_files_are_locations(self):
        child = {"a.yaml": b"extends: classic\nrules: [beats: {rock: paper}]\n"}
        out = check_files(child, "a.yaml", "well", "--format", "sarif")
        self.assertEqual(set(re.findall(r'"uri": "(.*?)"', out)), {"a.yaml"})
        self.assertRegex(out, r"classic:\d+:\d+")

    def test_a_parent_through_a_linked_folder_has_its_real_path(self):
        files = {"deep/games/a.yaml": b"extends: ../base.yaml\n", "deep/base.yaml": TEXT.encode()}
        links = [("link", "deep/games")]
        result, _ = sarif_run(files, "link/a.yaml", "deep/base.yaml", links=links)["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"],
                         {"uri": "deep/base.yaml"})
        self.assertIn(" file=deep/base.yaml,",
                      check_files(files, "link/a.yaml", "--format", "github", links=links))

    def test_sarif_fixes_use_the_files_own_line_ends(self):
        for end in ("\n", "\r\n", "\r"):
            text = f"name: x{end}rules:{end}  - cycle: [a, b, c, d, e]{end}"
            run = sarif_run({"a.yaml": text.encode()}, "a.yaml")
            breaks = re.finditer("|".join(run["newlineSequences"]), text)
            starts = [0, *(found.end() for found in breaks)]
            change, = run["results"][0]["fixes"][0]["artifactChanges"]
            for replacement in reversed(change["replacements"]):
                region = replacement["deletedRegion"]
                begin, stop = (starts[region[f"{edge}Line"] - 1] + region[f"{edge}Column"] - 1
                               for edge in ("start", "end"))
                text = text[:begin] + replacement["insertedContent"]["text"] + text[stop:]
            self.assertEqual(set(re.findall(r"\r\n|\r|\n", text)), {end})
            self.assertRegex(check_files({"a.yaml": text.encode()}, "a.yaml"),
                             "^a.yaml: every pair is decided.*; 5 hands")

    def test_a_closed_pipe_keeps_the_status(self):
        many = ",".join(f"h{i}" for i in range(300))
        files = {f"many/{i:03}.yaml": "extends: classic" for i in range(300)}
        files |= {"many/last.yaml": TEXT, "gap.txt": "a beats b\nc beats d\n",
                  "a.yaml": f"rules: [ladder: [{many}]]",
                  "b.yaml": f"rules: [cycle: [{many}]]\notherwise: draw",
                  "log.csv": "a,b,res\n" + "rock,paper,win\n" * 20_000}
        calls = {"check many": 1, "check many --format sarif": 1, "check many/000.yaml": 0,
                 "diff a.yaml b.yaml": 3, "diff classic well --format json": 3, "import gap.txt": 1,
                 "show a.yaml --format csv": 0}
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "many").mkdir()
            for name, text in files.items():
                Path(folder, name).write_text(text)
            reader, writer = os.pipe()
            os.close(reader)
            self.addCleanup(os.close, writer)
            statuses = {call: subprocess.run([os.environ["JANKEN"], *call.split()], cwd=folder,
                                             stdout=writer, stderr=writer).returncode
                        for call in calls}
        self.assertEqual(statuses, calls)

    def test_a_terminal_gets_colour_unless_it_is_declined(self):
        for more, variables, coloured in ([], {}, True), ([], {"NO_COLOR": "1"}, False), \
                (["--color", "never"], {}, False), (["--color=always"], {"NO_COLOR": "1"}, True):
            screen, terminal = pty.openpty()
            subprocess.run([os.environ["JANKEN"], "check", "classic", *more], stdout=terminal,
                           env={"TERM": "xterm", **variables}, check=True)
            self.assertEqual(b"\x1b[" in os.read(screen, 1000), coloured)
            os.close(screen)
            os.close(terminal)


if __name__ == "__main__":
    unittest.main()
