"""One `judge` process, beside an empty program."""

import os
import statistics
import sys
import time

from harness import Bench

THROW = ("judge", "classic", "rock", "paper")


def start_times(bench: Bench, commands: list[list[str]]) -> list[float]:
    seconds: list[list[float]] = [[] for _ in commands]
    environment = dict(os.environb)
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    for _ in range(100 * bench.runs):
        for command, times in zip(commands, seconds):
            # Without subprocess, whose own time would flatter the ratio.
            start = time.perf_counter()
            child = os.posix_spawn(command[0], command, environment, file_actions=silence)
            _, status = os.waitpid(child, 0)
            times.append(time.perf_counter() - start)
            if status != 0:
                sys.exit(f"{command[0]} failed")
    return [statistics.median(times) for times in seconds]


def run(bench: Bench) -> None:
    ours, empty = start_times(bench, [bench.janken(*THROW), [bench.tool("empty_program")]])
    print(f"\nstart-up\n  judge classic rock paper {ours * 1e3:.2f} ms"
          f"\n  an empty C++ program     {empty * 1e3:.2f} ms")
    bench.verdict("one `judge` process", f"{ours / empty:.2f} times an empty program", "at most 2",
                  ours <= 2 * empty)
