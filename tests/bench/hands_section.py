"""Totals of 20 million rows of two hands, in games of 5 and of 101 hands, beside `wc -l`."""

import csv
import random
from collections import Counter
from collections.abc import Callable

from harness import Bench, timed
from totals_section import expect_totals
from workloads import BLOCK_ROWS

REPEATS = 40
GAMES: dict[str, tuple[str, Callable[[str], str], float]] = {
    "lizard-spock": ("5 hands", str.lower, 2),
    "rps-101": ("101 capitalised hands", str.capitalize, 3),
}


def duckdb(path: str) -> list[str]:
    name = path.replace("'", "''")
    return ["duckdb", "-noheader", "-csv", "-c",
            f"select p1, p2, count(*) from read_csv('{name}', header = true) group by p1, p2"]


def measure(bench: Bench, game: str) -> None:
    title, spell, most = GAMES[game]
    # The compatibility tests hold this table to the published game's.
    header, *rows = csv.reader(timed(bench.janken("show", game, "--format", "csv"))[1].splitlines())
    results = {(spell(row[0]), spell(other)): result[0].upper()
               for row in rows for other, result in zip(header[1:], row[1:])}
    throws = random.Random(3).choices(list(results), k=BLOCK_ROWS)
    path = bench.inputs() / f"{game}.csv"
    if not path.exists():
        path.write_text("p1,p2\n" + "".join(f"{a},{b}\n" for a, b in throws) * REPEATS)
    counts = Counter(results[throw] for throw in throws)
    totals = (counts["W"] * REPEATS, counts["L"] * REPEATS, counts["D"] * REPEATS)

    def check(program: str, output: str) -> None:
        if program == "duckdb":
            found: Counter[str] = Counter()
            for a, b, count in csv.reader(output.splitlines()):
                found[results[a, b]] += int(count)
            output = f"{found['W']} {found['L']} {found['D']}"
        expect_totals(program, output, totals)

    commands = {"wc -l": ["wc", "-l", str(path)],
                "janken": bench.janken("score", game, str(path), "--format", "json")}
    if "duckdb" in bench.peers:
        commands["duckdb"] = duckdb(str(path))
    timed(commands["wc -l"])  # Into the page cache.
    median = bench.medians(commands, check)
    print(f"\n20 million rows of two of {title}, {path.stat().st_size / 1e6:.0f} MB")
    for program, took in median.items():
        print(f"  {program:8}{took * 1e3:8.0f} ms{took / median['wc -l']:7.1f} times wc -l")
    ratio = median["janken"] / median["wc -l"]
    bench.verdict(f"totals, two of {title}", f"{ratio:.2f} times wc -l", f"at most {most}",
                  ratio <= most)


def run(bench: Bench) -> None:
    for game in filter(bench.wants, GAMES):
        measure(bench, game)
