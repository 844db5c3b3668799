"""What every section of the benchmark is given: the programs, the clock and the verdicts."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key")
SLOWER = 1.1  # Than the baseline, at most.


def timed(command: list[str]) -> tuple[float, str]:
    """The seconds that it took, and its output."""
    start = time.perf_counter()
    ran = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - start, ran.stdout


@dataclass
class Bench:
    build: Path
    peers: list[str]  # Those asked for and installed.
    runs: int
    rows: list[str]  # Those asked for with SECTION:ROW; empty for all.
    baseline: Path | None  # Another janken, to run beside the built one.
    verdicts: list[tuple[str, str, str, bool]] = field(default_factory=list)

    def tool(self, name: str) -> str:
        return str(self.build / "tests" / "bench" / name)

    def janken(self, *words: str) -> list[str]:
        return [str(self.build / "janken"), *words]

    def inputs(self) -> Path:
        folder = self.build / "bench-inputs"
        folder.mkdir(exist_ok=True)
        return folder

    def wants(self, row: str) -> bool:
        return not self.rows or row in self.rows

    def verdict(self, work: str, figure: str, target: str, met: bool) -> None:
        self.verdicts.append((work, figure, target, met))

    def twin(self, command: list[str]) -> list[str] | None:
        """The same call of the baseline, if there is one and the command runs janken."""
        [own] = self.janken()
        if self.baseline is None or own not in command:
            return None
        return [str(self.baseline) if word == own else word for word in command]

    def compare(self, work: str, seconds: float, baseline: float) -> None:
        self.verdict(work, f"{seconds * 1e3:.1f} ms, {seconds / baseline:.2f} of the baseline",
                     f"at most {SLOWER}", seconds <= SLOWER * baseline)

    def take_turns(self, commands: Mapping[Key, list[str]],
                   clock: Callable[[Key, list[str]], float], runs: int) -> dict[Key, float]:
        """Median seconds by key. The commands take turns, so that other work on the machine slows
        them all. Each call of janken is also compared with the baseline's, if that takes it."""
        seconds: dict[Key, list[float]] = {key: [] for key in commands}
        twins: dict[Key, list[float]] = {}
        for _ in range(runs):
            for key, command in commands.items():
                seconds[key].append(clock(key, command))
                if twin := self.twin(command):
                    with suppress(subprocess.CalledProcessError):
                        took = clock(key, twin)
                        twins.setdefault(key, []).append(took)
        for key, times in twins.items():
            words = commands[key][commands[key].index(self.janken()[0]) + 1:]
            work = " ".join(Path(word).name for word in words).removesuffix(" --format json")
            self.compare(work, statistics.median(seconds[key]), statistics.median(times))
        return {key: statistics.median(times) for key, times in seconds.items()}

    def medians(self, commands: Mapping[str, list[str]],
                check: Callable[[str, str], None] = lambda program, output: None
                ) -> dict[str, float]:
        """Seconds by program, whose output is checked on each run."""
        def clock(program: str, command: list[str]) -> float:
            took, output = timed(command)
            check(program, output)
            return took
        return self.take_turns(commands, clock, self.runs)

    def with_peak(self, command: list[str], piped: Path | None = None) -> tuple[float, str]:
        """The peak in MiB, and the output."""
        with subprocess.Popen(["cat", piped or os.devnull], stdout=subprocess.PIPE) as source:
            ran = subprocess.run([self.tool("peak_memory"), *command], stdin=source.stdout,
                                 capture_output=True, text=True, check=True)
        return int(ran.stderr.split()[-1]) / 1024, ran.stdout
