"""How near `estimate` comes to the truth of simulated worlds, and to held-out real results.

$WORLDS is the number of worlds of each kind, and $FIRST_SEED the seed of the first. The row `folds`
needs $LLMFAO, the path of crowd-comparisons.csv from https://github.com/dustalov/llmfao.
"""

import csv
import json
import math
import os
import random
import statistics
import subprocess
from dataclasses import dataclass, field
from typing import Any

from harness import Bench
from worlds import Kind, as_counts, name_of, play, true_rates

KINDS = {
    "rates": Kind(12, 2000, 0.2, 0.3),
    "play": Kind(30, 5000, 0.3, 0.3),
    "ranking": Kind(12, 5000, 0.4, 0),
    "cycles": Kind(60, 200_000, 0.3, 0.37),
    "small-wheel": Kind(12, 2000, 0.2, 0.3, wheel=True),
    "wheel": Kind(30, 5000, 0.3, 0.3, wheel=True),
    "large-wheel": Kind(60, 200_000, 0.3, 0.37, wheel=True),
}


@dataclass
class Pool:
    """Rates are in points of percentage."""
    errors: list[float] = field(default_factory=list)  # By pair.
    covered: list[bool] = field(default_factory=list)
    losses: list[float] = field(default_factory=list)  # Of best play to its best counter, by world.
    false_cycles: list[bool] = field(default_factory=list)  # By reported cycle.
    has_counters: list[bool] = field(default_factory=list)

    def add(self, report: Any, rates: list[list[float]]) -> None:
        number = {name_of(hand): hand for hand in range(len(rates))}
        for pair in report["pairs"]:
            a, b = (number[name] for name in pair["hands"])
            self.errors.append(100 * (pair["rate"] - rates[a][b]))
            self.covered.append(pair["range"][0] <= rates[a][b] <= pair["range"][1])
        shares = {number[hand["name"]]: hand["share"] or 0 for hand in report["hands"]}
        self.losses.append(100 * max(sum(share * row[hand] for hand, share in shares.items())
                                     for row in rates) - 50)
        for cycle in report["cycles"]:
            a, b, c = (number[name] for name in cycle["hands"])
            self.false_cycles.append(min(rates[a][b], rates[b][c], rates[c][a]) <= 0.5)
        self.has_counters.append(report["counters"] == "present")


def estimate(bench: Bench, results: str) -> Any:
    return json.loads(subprocess.run(bench.janken("estimate", "--format", "json"), input=results,
                                     capture_output=True, text=True, check=True).stdout)


def measure_worlds(bench: Bench, row: str) -> None:
    kind = KINDS[row]
    worlds = int(os.environ.get("WORLDS", 50))
    first_seed = int(os.environ.get("FIRST_SEED", 1000))
    pool = Pool()
    for seed in range(first_seed, first_seed + worlds):
        chance = random.Random(seed)
        rates = true_rates(kind, chance)
        pool.add(estimate(bench, as_counts(play(rates, kind.games, chance))), rates)
    error = math.sqrt(statistics.mean(each ** 2 for each in pool.errors))
    loss = statistics.mean(pool.losses)
    cycles = len(pool.false_cycles) / worlds
    false = statistics.mean(pool.false_cycles or [False])
    covered = statistics.mean(pool.covered)
    print(f"{kind.title():42} error {error:.2f}, best play loses {loss:.2f}, {cycles:.2f} cycles, "
          f"{false:.1%} false, {covered:.1%} in range, "
          f"counters found in {statistics.mean(pool.has_counters):.0%}")
    targets = {
        "rates": (f"an error of {error:.2f} points", "at most 8", error <= 8),
        "play": (f"best play loses {loss:.2f} points", "at most 7.5", loss <= 7.5),
        "ranking": (f"{cycles:.2f} cycles", "under 0.1", cycles < 0.1),
        "cycles": (f"{cycles:.0f} cycles, {false:.1%} false", "at least 20, under 10%",
                   cycles >= 20 and false < 0.1),
    }
    if row in targets:
        bench.verdict(kind.title(), *targets[row])
        bench.verdict(kind.title(), f"{covered:.1%} in their range", "86% to 95%",
                      0.86 <= covered <= 0.95)


def measure_folds(bench: Bench, path: str) -> None:
    """The log loss on each fifth of the rows, by the other four. A draw is half a win."""
    with open(path, newline="") as file:
        rows = [(row["left"], row["right"], row["winner"]) for row in csv.DictReader(file)]
    means = []
    for fold in range(5):
        report = estimate(bench, "left\tright\twinner\n" + "".join(
            "\t".join(row) + "\n" for number, row in enumerate(rows) if number % 5 != fold))
        rates = {tuple(pair["hands"]): pair["rate"] for pair in report["pairs"]}
        losses = []
        for left, right, winner in rows[fold::5]:
            rate = rates[left, right] if (left, right) in rates else 1 - rates[right, left]
            won = {"left": 1, "tie": 0.5, "right": 0}[winner]
            losses.append(-won * math.log(rate) - (1 - won) * math.log(1 - rate))
        means.append(statistics.mean(losses))
    loss = statistics.mean(means)
    bench.verdict("LLMFAO in five folds", f"a log loss of {loss:.4f}", "at most 0.647",
                  loss <= 0.647)


def run(bench: Bench) -> None:
    print()
    for row in filter(bench.wants, KINDS):
        measure_worlds(bench, row)
    if bench.wants("folds") and "LLMFAO" in os.environ:
        measure_folds(bench, os.environ["LLMFAO"])
    elif bench.wants("folds"):
        print("$LLMFAO is not set, and the folds are skipped")
