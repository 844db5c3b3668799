"""`play` as a process: on a pseudo-terminal, and talking to a bot through pipes."""

import fcntl
import json
import os
import pty
import re
import resource
import select
import signal
import subprocess
import tempfile
import time
import unittest
from collections import Counter
from functools import partial
from pathlib import Path

JANKEN = os.environ["JANKEN"]
PLAIN = {**os.environ, "LC_ALL": "C", "NO_COLOR": "1"}
PATIENCE = 60
CTRL_C = "\x03"
CTRL_D = "\x04"


def read_until(descriptor: int, ending: str) -> str:
    """Fails, and does not hang, if the program has kept its answer in a buffer."""
    received = b""
    while not received.endswith(ending.encode()):
        if not select.select([descriptor], [], [], PATIENCE)[0]:
            raise AssertionError(f"no {ending!r} after {received!r}")
        byte = os.read(descriptor, 1)
        if not byte:
            raise AssertionError(f"the output ended after {received!r}")
        received += byte
    return received.decode().replace("\r\n", "\n")


class OnATerminal(unittest.TestCase):
    def start(self, *words: str, env: dict[str, str] = PLAIN) -> None:
        self.child, self.terminal = pty.fork()
        if self.child == 0:
            os.execve(JANKEN, [JANKEN, "play", *words], env)
        self.addCleanup(os.close, self.terminal)

    def type(self, keys: str, then: str) -> str:
        os.write(self.terminal, keys.encode())
        return read_until(self.terminal, then)

    def status(self) -> int:
        return os.waitstatus_to_exitcode(os.waitpid(self.child, 0)[1])

    def test_caiquan_in_chinese(self) -> None:
        self.start("caiquan", "--lang", "zh", "--seed", "5489")
        prompt = "请出拳> "
        self.assertIn("1 石头   2 剪刀   3 布\n", self.type("", prompt))
        self.assertIn("你：石头   电脑：剪刀\n你赢了", self.type("1\n", prompt))
        self.assertIn("没有 `4` 这种手势\n1 石头", self.type("4\n", prompt))
        self.assertIn("你输了", self.type("剪刀\n", prompt))
        self.assertIn("平局了\n比分：1胜 1负 1平", self.type("３\n", prompt))
        self.assertIn("2 剪刀", self.type("?\n", prompt))
        self.type(CTRL_D, "共3局：1胜 1负 1平\r\n")
        self.assertEqual(self.status(), 0)

    def test_every_way_of_stopping_gives_the_summary_and_keeps_the_log(self) -> None:
        for keys in (CTRL_C, "pap" + CTRL_C, CTRL_D, "q\n"):
            with self.subTest(keys=keys), tempfile.TemporaryDirectory() as folder:
                log = Path(folder, "log.csv")
                self.start("--seed", "5489", "--log", str(log))
                self.type("", "> ")
                self.type("rock\n", "> ")
                self.type(keys, "\nAfter 1 round: 1 won, 0 lost, 0 drawn\r\n")
                self.assertEqual(self.status(), 0)
                self.assertEqual(log.read_text(), "you,computer,result\nrock,scissors,win\n")

    def test_the_locale_picks_the_language_and_a_terminal_gets_colour(self) -> None:
        env = {**PLAIN, "LC_ALL": "ja_JP.UTF-8", "NO_COLOR": "", "TERM": "xterm"}
        self.start("janken", "--seed", "5489", "--first-to", "1", env=env)
        self.assertIn("0 グー   1 チョキ   2 パー", self.type("", "> "))
        self.assertRegex(self.type("0\n", "制しました。\r\n"), "\x1b\\[[0-9;]+mあなたの勝ちです")
        self.assertEqual(self.status(), 0)


class ThroughPipes(unittest.TestCase):
    def start(self, *words: str) -> None:
        self.bot = subprocess.Popen(
            [JANKEN, "play", "--format", "json", *words],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            bufsize=0, env=PLAIN)
        self.enterContext(self.bot)

    def send(self, line: str) -> dict[str, str]:
        assert self.bot.stdin and self.bot.stdout
        self.bot.stdin.write(f"{line}\n".encode())
        answer: dict[str, str] = json.loads(read_until(self.bot.stdout.fileno(), "\n"))
        return answer

    def test_each_line_is_answered_before_the_next_is_sent(self) -> None:
        beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
        self.start("--opponent", "adaptive")
        hand = "rock"
        for _ in range(50):
            answer = self.send(hand)
            other = answer["computer"]
            result = "draw" if other == hand else "win" if beats[hand] == other else "loss"
            self.assertEqual(answer, {"you": hand, "computer": other, "result": result})
            hand = other
        self.assertIn("`pebble` is not a hand", self.send("pebble")["error"])
        out, err = self.bot.communicate(timeout=PATIENCE)
        self.assertEqual((out, self.bot.returncode), (b"", 0))
        self.assertIn(b"After 50 rounds", err)

    def test_a_signal_ends_the_game_while_the_pipe_is_open(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            self.start()
            self.send("rock")
            self.bot.send_signal(stop)
            self.assertEqual(self.bot.wait(PATIENCE), 0)
            self.assertIn(b"After 1 round", self.bot.communicate()[1])

    def test_a_signal_ends_the_game_while_nobody_reads_its_output(self) -> None:
        self.start()
        assert self.bot.stdin and self.bot.stdout
        fcntl.fcntl(self.bot.stdout, fcntl.F_SETPIPE_SZ, 4096)
        self.send("rock")
        self.bot.stdin.write(b"rock\n" * 2000)
        # With input waiting, it sleeps only in a write.
        while Path(f"/proc/{self.bot.pid}/stat").read_text().split()[2] != "S":
            time.sleep(0.01)
        self.bot.terminate()
        self.assertEqual(self.bot.wait(PATIENCE), -signal.SIGTERM)

    def test_a_closed_output_ends_an_endless_game(self) -> None:
        ran = subprocess.run(["sh", "-c", 'yes rock | "$JANKEN" play | head -n 1'], env=PLAIN,
                             capture_output=True, timeout=PATIENCE, check=True)
        self.assertEqual((ran.stdout.count(b"\n"), ran.stderr), (1, b""))

    def test_the_log_scores_to_the_same_totals(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        names = ["=1+1", 'say "hi"', "a,b", "<script>", "グー"]
        awkward = folder / "awkward.yaml"
        awkward.write_text(json.dumps({"rules": [{"cycle": names, "reach": 2}]}))
        for ruleset, hands in (("emperor-slave", ["0", "皇帝", "slave"]), (str(awkward), names)):
            log = str(folder / f"{len(hands)}.csv")
            results: Counter[str] = Counter()
            for _ in range(2):
                self.start(ruleset, "--log", log)
                results.update(self.send(hand)["result"] for hand in hands * 20)
                self.bot.communicate(timeout=PATIENCE)
            totals = json.loads(subprocess.check_output(
                [JANKEN, "score", ruleset, log, "--audit", "result", "--format", "json"]))
            self.assertEqual(totals["wins"], [results["win"], results["loss"]])
            self.assertEqual((totals["draws"], totals["mismatches"]), (results["draw"], 0))


class TheLog(unittest.TestCase):
    HEADER = "you,computer,result\n"
    ROUND = "rock,scissors,win\n"

    def setUp(self) -> None:
        self.log = Path(self.enterContext(tempfile.TemporaryDirectory()), "t.csv")

    def play(self, redirection: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["sh", "-c", f'"$JANKEN" play --seed 5489 --log t.csv {redirection}'],
            input="pebble\nrock\n", cwd=self.log.parent, env=PLAIN, capture_output=True, text=True,
            timeout=PATIENCE, check=False)

    def test_games_that_start_together_write_one_header(self) -> None:
        # While the test holds the lock, all the games open the empty file and wait.
        with self.log.open("w") as held:
            fcntl.lockf(held, fcntl.LOCK_EX)
            games = [subprocess.Popen([JANKEN, "play", "--seed", "5489", "--log", self.log],
                                      stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
                     for _ in range(4)]
            waiting = re.compile(rf"-> .*:{self.log.stat().st_ino} ")
            while len(waiting.findall(Path("/proc/locks").read_text())) < len(games):
                self.assertEqual(self.log.stat().st_size, 0)
                self.assertEqual([game.poll() for game in games], [None] * len(games))
                time.sleep(0.01)
        for game in games:
            game.communicate(b"rock\n", timeout=PATIENCE)
        self.assertEqual(self.log.read_text(), self.HEADER + self.ROUND * len(games))

    def test_takes_nothing_that_was_meant_for_a_closed_stream(self) -> None:
        for closed, rounds, status in ((">&-", 0, 2), ("2>&-", 1, 0), (">&- 2>&-", 0, 2),
                                       ("<&-", 0, 2)):
            with self.subTest(closed):
                self.log.unlink(missing_ok=True)
                self.assertEqual(self.play(closed).returncode, status)
                self.assertEqual(self.log.read_text(), self.HEADER + self.ROUND * rounds)

    def test_is_refused_as_a_standard_stream(self) -> None:
        self.log.write_text(self.HEADER + self.ROUND)
        self.log.with_name("link").symlink_to(self.log)
        for redirection in (">> t.csv", ">> link", "2>> t.csv", "< t.csv", ">> t.csv 2>&1",
                            "2>> t.csv >&-"):
            with self.subTest(redirection):
                ran = self.play(redirection)
                self.assertEqual(ran.returncode, 2)
                self.assertEqual(self.log.read_text(), self.HEADER + self.ROUND)
                self.assertEqual("both the log and" in ran.stdout + ran.stderr,
                                 "&" not in redirection)

    def test_a_write_that_fails_half_way_is_taken_back(self) -> None:
        for kept in ("", self.HEADER, self.HEADER + self.ROUND):
            with self.subTest(kept):
                self.log.unlink(missing_ok=True)
                limit = (len(kept) + 7,) * 2
                ran = subprocess.run(
                    [JANKEN, "play", "--seed", "5489", "--log", self.log], input="rock\n" * 3,
                    preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, limit),
                    env=PLAIN, capture_output=True, text=True, check=False)
                self.assertEqual(ran.returncode, 2)
                self.assertIn("File too large", ran.stderr)
                self.assertEqual(self.log.read_text(), kept)


if __name__ == "__main__":
    unittest.main()
