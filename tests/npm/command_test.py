"""The command's dealings with the system: terminals, pipes, signals, encodings and files."""

import json
import os
import pty
import signal
import subprocess
import tarfile
import unittest

from installed import JANKEN, NATIVE, InAFolder, shell, write
from terminal_test import OnATerminal, TheLog, ThroughPipes  # noqa: F401

# Node has no file locks, and opens /dev/null for a standard stream that is closed.
del TheLog.test_games_that_start_together_write_one_header
del TheLog.test_takes_nothing_that_was_meant_for_a_closed_stream

GAPS = "rules:\n  - cycle: [spring, summer, autumn, winter]\n"


class Package(unittest.TestCase):
    def test_is_small_and_stands_alone(self):
        self.assertLess(os.path.getsize(os.environ["PACKAGE"]), 2_000_000)
        with tarfile.open(os.environ["PACKAGE"]) as package:
            manifest = json.load(package.extractfile("package/package.json"))
            self.assertIn(b"mini-gmp", package.extractfile("package/NOTICES.txt").read())
        self.assertEqual([key for key in manifest if "ependencies" in key or key == "scripts"], [])
        self.assertTrue(manifest["private"])


class LikeTheNativeProgram(InAFolder):
    def same(self, command, files={}):
        results = []
        for program in JANKEN, NATIVE:
            shell("rm -rf ./*", self.folder)
            write(self.folder, files)
            results.append(shell(command, self.folder, program))
        self.assertEqual(*results, command)
        return results[0]

    def test_a_terminal_gets_colour_unless_it_is_refused(self):
        def on_a_terminal(program, **variables):
            reader, writer = pty.openpty()
            subprocess.run([program, "show", "classic"], stdout=writer,
                           env={"PATH": os.environ["PATH"], **variables})
            os.close(writer)
            with open(reader, "rb", buffering=0) as terminal:
                return terminal.read(4096)
        self.assertIn(b"\x1b[", on_a_terminal(JANKEN))
        self.assertEqual(on_a_terminal(JANKEN), on_a_terminal(NATIVE))
        self.assertNotIn(b"\x1b[", on_a_terminal(JANKEN, NO_COLOR="1"))

    def test_closed_and_full_outputs(self):
        self.assertEqual(self.same("janken show rps-101 --format json | head -c 1")[0], 0)
        self.same("{ yes rock,paper; true; } | janken score classic --each | head -n 1")
        self.assertIn("No space left", self.same("janken list >/dev/full")[2])

    def test_ctrl_c_ends_a_command_that_waits(self):
        for words in ["score", "classic", "--each"], ["lsp"]:
            with subprocess.Popen([JANKEN, *words], stdin=subprocess.PIPE,
                                  stdout=subprocess.DEVNULL) as process:
                # More than a pipe holds, so the command has started when this returns.
                process.stdin.write(b"rock,paper\n" * 20000)
                process.stdin.flush()
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(60), -signal.SIGINT)

    def test_encodings(self):
        table = ",①髙,ｸﾞｰ,表\n①髙,,W,L\nｸﾞｰ,L,,W\n表,W,L,\n"
        for name, encoding in ("Shift_JIS", "cp932"), ("UTF-16", "utf-16"):
            imported = self.same(f"janken import t.csv --encoding {name}",
                                 {"t.csv": table.encode(encoding)})
            self.assertIn("①髙", imported[1])
        for name, hand in ("Shift_JIS", "グー"), ("GBK", "石头"), ("latin1", "€"), ("Big5", "布"):
            log = f"{hand},paper\n".encode(name.replace("latin1", "cp1252")) * 30000
            files = {"l.csv": log, "g.yaml": f"rules: [beats: {{paper: {hand}}}]"}
            self.assertEqual(self.same(f"janken score g.yaml l.csv --encoding {name}", files)[0], 0)
        write(self.folder, {"t.csv": table.encode("gb18030")})
        self.assertEqual(shell("janken import t.csv --encoding GB18030", self.folder)[0], 1)
        for end in b"\x83", b"\x83\n", b"\xff":
            self.same("janken import t.csv --encoding Shift_JIS", {"t.csv": b"a beats b\n" + end})

    def test_a_replaced_file_keeps_its_link_its_mode_and_its_encoding(self):
        status, output, _ = self.same(
            "chmod 640 in/g.yaml; ln -s in/g.yaml link.yaml; janken balance link.yaml --write; "
            "umask 027; janken compile link.yaml -o in/g.py; "
            "stat -c '%a %F' link.yaml in/*; ls -A in; od -c in/g.yaml; janken check in",
            {"in/g.yaml": GAPS.encode("utf-16")})
        self.assertEqual(status, 0)
        self.assertIn("777 symbolic link\n640 regular file\n640 regular file\n", output)

    def test_a_failed_write_leaves_the_file_whole(self):
        _, output, errors = self.same(
            "(ulimit -f 0; janken balance g.yaml --write); ls -A; cat g.yaml", {"g.yaml": GAPS})
        self.assertIn("which is unchanged: File too large", errors)
        self.assertTrue(output.endswith("g.yaml\n" + GAPS))

    def test_what_is_no_ordinary_file(self):
        for command in ("janken check missing.yaml", "janken show in/", "janken score classic in",
                        "janken check - <in", "janken check <(echo 'extends: classic')",
                        "janken score classic <in/l.csv", "janken score classic in/l.jsonl",
                        "janken compile in/g.yaml --to c -o in/../in/g.yaml"):
            self.same(command, {"in/l.csv": "rock,paper\n", "in/g.yaml": "extends: classic",
                                "in/l.jsonl": '{"a": "rock", "b": "paper"}\n'})

    def test_serve_says_what_to_use(self):
        status, _, errors = shell("janken serve", self.folder)
        self.assertEqual(status, 2)
        self.assertIn("the playground", errors)


if __name__ == "__main__":
    unittest.main()
