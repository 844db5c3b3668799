"""The installed completions, in the real shells: bash and zsh on a terminal, with the Tab key."""

import os
import pty
import re
import select
import shlex
import subprocess
import unittest

from installing import Installed, run

# What is typed after `janken`, and the last word as Tab completes it.
CASES = {
    "jud": "judge",
    "--vers": "--version",
    "judge --wh": "--why",
    "judge emperor-s": "emperor-slave",
    "judge my": "my game.yaml",
    "judge --engine ta": "table",
    "judge --engine=ta": "--engine=table",
    "judge --engine table --why liz": "lizard-spock",
    "judge --engine=table liz": "lizard-spock",
    "judge classic liz": "liz",
    "judge classic my": "my",
    "judge --engine my": "my",
    "compile classic --to pyt": "python",
    "explain contra": "contradiction",
    "check classic well jung": "jungle",
    "diff classic jung": "jungle",
    "score classic roun": "rounds.csv",
    "score classic jung": "jung",
    "score --alias A=rock cla": "classic",
    "score --alias=A=rock,B=paper --forfeit a:b cla": "classic",
    "score classic --alias A=rock roun": "rounds.csv",
    "judge a=b.yaml liz": "liz",
    "diff a:b.yaml jung": "jungle",
    "compile classic -o roun": "rounds.csv",
    "play --log roun": "rounds.csv",
    "play --seed roun": "roun",
}


class Completions(Installed):
    def setUp(self) -> None:
        self.home = self.folder / self.id()
        self.home.mkdir()
        for name in ("my game.yaml", "rounds.csv"):
            (self.home / name).touch()

    def check_on_terminal(self, shell: list[str], setup: str) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen(shell, stdin=theirs, stdout=theirs, stderr=theirs, cwd=self.home,
                              start_new_session=True,
                              env={"PATH": os.environ["PATH"], "HOME": str(self.home),
                                   "TERM": "vt100"}) as process:
            os.close(theirs)

            def last_word(line: str) -> str:
                os.write(ours, f"{line}\n".encode())
                shown = ""
                while not (found := re.search(r"<<(.*)>>.*ready:", shown, re.DOTALL)):
                    self.assertTrue(select.select([ours], [], [], 60)[0], shown)
                    shown += os.read(ours, 4096).decode(errors="replace")
                return found[1]

            try:
                last_word(f"{setup}; PS1=ready:; "
                          "janken() { printf '<%s>\\n' \"<${@: -1}>\"; }; janken start")
                completed = {typed: last_word(f"janken {typed}\t") for typed in CASES}
            finally:
                process.kill()
        self.assertEqual(completed, CASES)

    def test_bash(self) -> None:
        script = self.prefix / "share/bash-completion/completions/janken"
        self.check_on_terminal(["bash", "--norc", "-i"], f"source {shlex.quote(str(script))}")

    def test_zsh(self) -> None:
        functions = shlex.quote(str(self.prefix / "share/zsh/site-functions"))
        self.check_on_terminal(["zsh", "-f", "-i"],
                               f"fpath+=({functions}); autoload compinit; compinit -u -D")

    def test_fish(self) -> None:
        script = self.prefix / "share/fish/vendor_completions.d/janken.fish"
        for typed, expected in CASES.items():
            offers = run("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2] 2>&1",
                         script, f"janken {typed}", folder=self.home, HOME=str(self.home))
            word = typed.split()[-1]
            matches = [line.split("\t")[0] for line in offers.splitlines() if line.startswith(word)]
            self.assertEqual(matches or [word], [expected], typed)


if __name__ == "__main__":
    unittest.main()
