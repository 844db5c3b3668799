"""`estimate`: the tally of a long log beside DuckDB, its memory, and the whole report."""

import json
import random
import sys
from pathlib import Path

from harness import Bench, timed
from workloads import BLOCK_ROWS
from worlds import Kind, as_counts, name_of, play, true_rates

ROWS = 10_000_000
MOST_SECONDS = {100: 3, 500: 120}


def long_log(bench: Bench, rows: int) -> Path:
    """Matches among 100 hands that are equally popular."""
    path = bench.inputs() / f"results-{rows}.csv"
    if not path.exists():
        chance = random.Random(1)
        matches = play(true_rates(Kind(100, rows, 0.3, 0.3), chance), BLOCK_ROWS, chance, skew=0)
        block = "".join(f"{name_of(a)},{name_of(b)},{name_of(a if won else b)}\n"
                        for a, b, won in matches)
        with path.with_suffix(".part").open("w") as out:
            out.writelines(["deck_a,deck_b,winner\n", *[block] * (rows // BLOCK_ROWS)])
        path.with_suffix(".part").rename(path)
    return path


def measure_tally(bench: Bench) -> None:
    """Each program prints the games, and the sum of the squares of every pair's wins."""
    path = long_log(bench, ROWS)
    name = str(path).replace("'", "''")
    query = f"""select sum(n), sum(n * n) from (
        select winner, if(winner = deck_a, deck_b, deck_a), sum(n) as n from (
            select deck_a, deck_b, winner, count(*) as n from read_csv('{name}', header = true)
            group by all) group by all)"""
    commands = {"tally": [bench.tool("tally_bench"), str(path)]}
    if "duckdb" in bench.peers:
        commands["duckdb"] = ["duckdb", "-noheader", "-list", "-separator", " ", "-c", query]
    answers = set()
    timed(commands["tally"])  # Into the page cache.
    median = bench.medians(commands, lambda _, output: answers.add(tuple(output.split())))
    if len(answers) != 1 or int(answers.pop()[0]) != ROWS:
        sys.exit("the tallies of ten million results disagree")
    print("\n10 million results among 100 hands")
    for program, took in median.items():
        print(f"  {program:8}{took * 1e3:8.0f} ms")
    if "duckdb" in median:
        ratio = median["duckdb"] / median["tally"]
        bench.verdict("the tally of 10 million results", f"{ratio:.1f} times as fast as DuckDB",
                      "at least 5", ratio >= 5)


def measure_memory(bench: Bench) -> None:
    few, many = (bench.with_peak([bench.tool("tally_bench"), "-"], long_log(bench, rows))[0]
                 for rows in (ROWS // 10, ROWS))
    bench.verdict("10 million results from a pipe", f"{many:.1f} MiB resident",
                  f"as for 1 million: {few:.1f}", many < few + 1)


def measure_report(bench: Bench, hands: int) -> None:
    """Best play is slowest when it plays many hands, as it does where all are equally strong."""
    path = bench.inputs() / f"counts-{hands}.csv"
    chance = random.Random(1)
    rates = true_rates(Kind(hands, ROWS, 0.02, 0.3), chance)
    path.write_text(as_counts(play(rates, ROWS // 10, chance, skew=0), times=10))
    took, output = timed(bench.janken("estimate", str(path), "--format", "json"))
    if len(json.loads(output)["hands"]) != hands:
        sys.exit(f"janken did not estimate {hands} hands")
    bench.verdict(f"an estimate for {hands} hands", f"{took:.1f} s",
                  f"under {MOST_SECONDS[hands]}", took < MOST_SECONDS[hands])


def run(bench: Bench) -> None:
    if bench.wants("tally"):
        measure_tally(bench)
    if bench.wants("memory"):
        measure_memory(bench)
    for hands in MOST_SECONDS:
        if bench.wants(str(hands)):
            measure_report(bench, hands)
