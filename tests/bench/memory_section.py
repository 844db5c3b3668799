"""What scoring from a pipe takes, at one size and at ten times that."""

import json
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import Bench

SIZE = 100_000
FIXED_MIB = 32  # Under this, plus
BYTES_EACH = 300  # under this for each player, match and open round.
MANY_LOGS_MIB = 64


@dataclass(frozen=True)
class Growth:
    title: str
    words: str
    rows: Callable[[int], list[str]]  # Of a log with that many rounds.
    kept: int = 1  # Things that are kept for each round.


GROWTHS = {
    "rounds": Growth("rounds of the same 1,000 players", "--players 1,2 --by 1",
                     lambda n: [f"a{i % 500},b{i % 500},r,p\n" for i in range(n)], 0),
    "players": Growth("players", "--players 1,2",
                      lambda n: [f"user{i}a,user{i}b,r,p\n" for i in range(n)], 2),
    "matches": Growth("matches", "--players 2,3 --match 1 --first-to 1",
                      lambda n: [f"game{i},a{i % 500},b{i % 500},r,p\n" for i in range(n)]),
    "open": Growth("open rounds", "--round 1 --players 2",
                   lambda n: [f"round{i},{who},r\n" for who in ("Al", "Bo") for i in range(n)]),
    "mirrored": Growth("unpaired rows", "--mirrored",
                       lambda n: ["r,p\n"] * n + ["p,r\n"] * n),
}


def peak_of(bench: Bench, words: list[str], rounds: int, piped: Path | None = None) -> float:
    peak, output = bench.with_peak(bench.janken("score", "classic", "--format", "json", *words),
                                   piped)
    if json.loads(output[:output.index(', "wins"')] + "}")["rounds"] != rounds:
        sys.exit(f"janken did not count {rounds} rounds with {words[:6]}")
    return peak


def measure_growth(bench: Bench, growth: Growth, folder: Path) -> None:
    for rounds in (SIZE, 10 * SIZE):
        (folder / "log").write_text("".join(growth.rows(rounds)))
        peak = peak_of(bench, growth.words.split(), rounds, folder / "log")
        most = FIXED_MIB + growth.kept * rounds * BYTES_EACH / 2**20
        bench.verdict(f"{rounds * max(growth.kept, 1):,} {growth.title}",
                      f"{peak:.1f} MiB resident", f"under {most:.0f}", peak < most)


def measure_many_logs(bench: Bench, folder: Path) -> None:
    for kind, text in (("CSV", "a,b\nr,p\nr,s\nr,r\n"), ("JSON", '{"a": "r", "b": "p"}\n' * 3)):
        logs = [folder / str(number) for number in range(10_000)]
        for log in logs:
            log.write_text(text)
        for count in (1000, 10_000):
            peak = peak_of(bench, list(map(str, logs[:count])), 3 * count)
            bench.verdict(f"{count:,} small {kind} logs", f"{peak:.1f} MiB resident",
                          f"under {MANY_LOGS_MIB}", peak < MANY_LOGS_MIB)


def run(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in filter(bench.wants, GROWTHS):
            measure_growth(bench, GROWTHS[name], Path(folder))
        if bench.wants("logs"):
            measure_many_logs(bench, Path(folder))
