"""What every section of the benchmark is given: the programs, the clock and the verdicts."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path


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

    def medians(self, commands: Mapping[str, list[str]],
                check: Callable[[str, str], None] = lambda program, output: None
                ) -> dict[str, float]:
        """Seconds by program. They take turns, so that other work on the machine slows them all."""
        seconds: dict[str, list[float]] = {program: [] for program in commands}
        for _ in range(self.runs):
            for program, command in commands.items():
                took, output = timed(command)
                seconds[program].append(took)
                check(program, output)
        return {program: statistics.median(times) for program, times in seconds.items()}

    def with_peak(self, command: list[str], piped: Path | None = None) -> tuple[float, str]:
        """The peak in MiB, and the output."""
        with subprocess.Popen(["cat", piped or os.devnull], stdout=subprocess.PIPE) as source:
            ran = subprocess.run([self.tool("peak_memory"), *command], stdin=source.stdout,
                                 capture_output=True, text=True, check=True)
        return int(ran.stderr.split()[-1]) / 1024, ran.stdout
