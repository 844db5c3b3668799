"""`analyze` on charts of random win rates, beside `check`, which only reads them."""

import json
import math
import random
from fractions import Fraction
from pathlib import Path

from harness import Bench


def random_chart(size: int) -> list[list[int]]:
    """Win rates in ten-thousandths."""
    dice = random.Random(size)
    rates = [[5000] * size for _ in range(size)]
    for a in range(size):
        for b in range(a):
            rates[a][b] = dice.randint(1000, 9000)
            rates[b][a] = 10_000 - rates[a][b]
    return rates


def chart_file(bench: Bench, rates: list[list[int]]) -> Path:
    path = bench.inputs() / f"chart-{len(rates)}.yaml"
    rows = (f"  h{hand}: [{', '.join(f'0.{rate}' for rate in row)}]\n"
            for hand, row in enumerate(rates))
    hands = ", ".join(f"h{hand}" for hand in range(len(rates)))
    path.write_text(f"hands: [{hands}]\nchart:\n{''.join(rows)}")
    return path


def check_equilibrium(rates: list[list[int]], output: str) -> None:
    shares = [Fraction(share) for share in json.loads(output)["equilibrium"].values()]
    scale = math.lcm(*(share.denominator for share in shares))
    weights = [int(share * scale) for share in shares]
    gains = (sum((rate - 5000) * weight for rate, weight in zip(row, weights)) for row in rates)
    if sum(shares) != 1 or min(shares) < 0 or max(gains) > 0:
        raise SystemExit(f"the best play of {len(rates)} hands can be beaten")


def run(bench: Bench) -> None:
    print("\n`analyze` on a chart of four-digit win rates")
    for size in (200, 500):
        rates = random_chart(size)
        path = str(chart_file(bench, rates))
        command = bench.janken("analyze", path, "--format", "json")
        took = bench.medians({"analyze": command, "check": bench.janken("check", path)})
        peak, output = bench.with_peak(command)
        check_equilibrium(rates, output)
        seconds = took["analyze"]
        print(f"  {size} hands{seconds:7.2f} s{seconds / took['check']:6.1f} x check"
              f"{peak:7.1f} MiB")
        if size == 200:
            bench.verdict("`analyze` on a chart of 200 hands", f"{seconds:.2f} s", "under 2",
                          seconds < 2)
