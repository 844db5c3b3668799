"""What only a real process shows: pipes, descriptors and memory."""

import json
import os
import pty
import select
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

SCORE = [os.environ["JANKEN"], "score", "classic"]


def start(*words: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen([*SCORE, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                            stderr=subprocess.PIPE, bufsize=0)


def peak_kib(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0])


class Pipes(unittest.TestCase):
    def converse(self, words: list[str], turns: list[tuple[bytes, bytes]]) -> None:
        with start("--each", *words) as process:
            assert process.stdin and process.stdout
            for said, expected in turns:
                process.stdin.write(said)
                heard = b""
                while len(heard) < len(expected):
                    self.assertTrue(select.select([process.stdout], [], [], 60)[0], said)
                    part = process.stdout.read(4096)
                    self.assertTrue(part, said)
                    heard += part
                self.assertEqual(heard, expected)
            process.stdin.close()
            self.assertEqual(process.wait(), 0)

    def test_each_line_is_answered_before_the_next_is_sent(self) -> None:
        self.converse([], [(b"a,b\n", b""), (b"rock,pa", b""),
                           (b"per\n", b"a,b,winner\nrock,paper,2\n"), (b"r,r\n", b"r,r,draw\n")])
        self.converse([], [(b"RS\r", b"R,S,1\n"), (b"\nPS\r\n", b"P,S,2\n")])
        self.converse(["--skip-bad"], [(b"r s\n", b"r,s,1\n"), (b"r x\n", b"r,x,\n")])
        self.converse(["--format", "json"], 2 * [
            (b'{"a":"r","b":"p"}\n', b'{"a": "r", "b": "p", "winner": "2", "winners": [2]}\n')])

    def test_a_bot_is_told_when_its_match_is_over(self) -> None:
        row = b'{"1": "r", "2": "s", "winner": "1", "winners": [1], "match_score": '
        self.converse(["--format", "json", "--best-of", "3", "--rematch"], [
            (b"r s\n", row + b'[1, 0]}\n'), (b"r s\n", row + b'[2, 0], "match_winner": 1}\n'),
            (b"r s\n", row + b'[1, 0]}\n')])
        self.converse(["--round", "n", "--players", "bot"], [
            (b"n,bot,hand\n1,x,r\n", b"line,player_1,player_2,hand_1,hand_2,winner\n"),
            (b"1,y,p\n", b"2,x,y,rock,paper,2\n")])

    def test_a_mismatch_keeps_its_status_when_the_pipe_closes(self) -> None:
        for words in ([], ["--each"]):
            with start("--audit", "3", *words) as process:
                assert process.stdin and process.stdout
                process.stdout.close()
                process.stdin.write(b"r,p,win\n")
                process.stdin.close()
                self.assertEqual(process.wait(60), 3)

    def test_a_log_is_never_also_the_output(self) -> None:
        with tempfile.NamedTemporaryFile() as log:
            Path(log.name).write_text("r,p,win\n")
            for line in ('"$@" $LOG --each --skip-bad >> $LOG', '"$@" --each < $LOG >> $LOG',
                         '"$@" $LOG --audit 3 --skip-bad >> $LOG'):
                ran = subprocess.run(["sh", "-c", line, "sh", *SCORE], text=True,
                                     env={**os.environ, "LOG": log.name}, capture_output=True)
                self.assertEqual(ran.returncode, 2, line)
                self.assertIn("is also the output", ran.stderr)
                self.assertEqual(Path(log.name).read_text(), "r,p,win\n")

    def test_a_long_run_shows_progress_on_a_terminal_and_erases_it(self) -> None:
        screen, terminal = pty.openpty()
        with subprocess.Popen(SCORE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=terminal,
                              env={**os.environ, "TERM": "xterm"}, bufsize=0) as process:
            assert process.stdin and process.stdout
            deadline = time.monotonic() + 60
            while not select.select([screen], [], [], 0.1)[0] and time.monotonic() < deadline:
                process.stdin.write(b"rock,paper\n" * 5000)
            process.stdin.close()
            self.assertIn(b"player 2 wins", process.stdout.read())
        shown = b""
        while select.select([screen], [], [], 0.2)[0]:
            shown += os.read(screen, 4096)
        os.close(screen)
        os.close(terminal)
        self.assertRegex(shown.decode(), r"^(\r\x1b\[K<stdin>: \d+ MB…)+\r\x1b\[K$")

    def test_memory_does_not_grow_with_the_number_of_logs(self) -> None:
        def peak_after(logs: list[str]) -> int:
            with start(*logs, "-") as process:
                assert process.stdin
                process.stdin.write(b"r,p\n" * 100_000)  # More than a pipe holds.
                peak = peak_kib(process.pid)
                process.communicate()
            return peak

        with tempfile.NamedTemporaryFile() as log:
            for text in ("a,b\nr,p\nr,s\nr,r\n", '{"a": "r", "b": "p"}\n' * 3):
                Path(log.name).write_text(text)
                self.assertLess(peak_after([log.name] * 1000) - peak_after([log.name]), 4096)

    def test_a_closed_pipe_ends_the_run_quietly(self) -> None:
        with start("--each") as process:
            assert process.stdin and process.stdout and process.stderr
            process.stdout.close()
            process.stdin.write(b"r,p\n")
            self.assertEqual(process.wait(60), 0)
            self.assertEqual(process.stderr.read(), b"")

    def test_standard_input_is_read_from_where_it_stands(self) -> None:
        with tempfile.TemporaryFile(buffering=0) as log:
            log.write(b"r,s\nr,p\n")
            log.seek(4)
            output = subprocess.check_output([*SCORE, "--format", "json"], stdin=log)
        self.assertEqual(json.loads(output)["wins"], [0, 1])

    def test_memory_does_not_grow_with_the_log(self) -> None:
        note = b"x" * 200
        record = b'{"a": "r", "b": "p", "n": "' + note + b'"}'
        shapes = [(b"", b"r,p," + note + b"\n", b"r,p"), (b"", record + b"\n", record),
                  (b'{"rounds": [', record + b",", record + b"]}")]
        for first, row, last in shapes:
            with start("--format", "json") as process:
                assert process.stdin and process.stdout
                process.stdin.write(first + row * 20_000)
                early = peak_kib(process.pid)
                process.stdin.write(row * 100_000)
                self.assertLess(peak_kib(process.pid) - early, 4096, row)
                process.stdin.write(last)
                process.stdin.close()
                self.assertEqual(json.loads(process.stdout.read())["rounds"], 120_001)


if __name__ == "__main__":
    unittest.main()
