"""One `judge` process, beside an empty program."""

import os
import sys
import time

from harness import Bench

ENVIRONMENT = dict(os.environb)
SILENCE = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]


def seconds_of(program: str, command: list[str]) -> float:
    """Without subprocess, whose own time would flatter the ratio."""
    start = time.perf_counter()
    _, status = os.waitpid(
        os.posix_spawn(command[0], command, ENVIRONMENT, file_actions=SILENCE), 0)
    took = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{program} failed")
    return took


def run(bench: Bench) -> None:
    commands = {"janken": bench.janken("judge", "classic", "rock", "paper"),
                "the empty program": [bench.tool("empty_program")]}
    ours, empty = bench.take_turns(commands, seconds_of, 100 * bench.runs).values()
    print(f"\nstart-up\n  judge classic rock paper {ours * 1e3:.2f} ms"
          f"\n  an empty C++ program     {empty * 1e3:.2f} ms")
    bench.verdict("one `judge` process", f"{ours / empty:.2f} times an empty program", "at most 2",
                  ours <= 2 * empty)
