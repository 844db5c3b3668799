"""`balance` on tournaments and charts, beside `check`, which only reads them."""

import json
import random
import subprocess
import time
from pathlib import Path

from harness import Bench, timed


def tournament_file(bench: Bench, size: int) -> Path:
    dice = random.Random(size)
    beaten: list[list[str]] = [[] for _ in range(size)]
    for a in range(size):
        for b in range(a):
            winner, loser = dice.sample([a, b], 2)
            beaten[winner].append(f"h{loser}")
    path = bench.inputs() / f"tournament-{size}.yaml"
    path.write_text("rules:\n  - beats:\n" + "".join(
        f"      h{hand}: [{', '.join(losers)}]\n" for hand, losers in enumerate(beaten) if losers))
    return path


def check_balanced(bench: Bench, ruleset: str) -> None:
    path = bench.inputs() / "balanced.yaml"
    path.write_text(ruleset)
    _, shown = timed(bench.janken("show", str(path), "--format", "json"))
    if any(sum(row) != 0 for row in json.loads(shown)["results"]):
        raise SystemExit("the answer of `balance` is not balanced")


def quietly(command: list[str]) -> list[str]:
    """Without standard error, where the list of changes would drown the report."""
    return ["sh", "-c", 'exec "$@" 2>/dev/null', "sh", *command]


def chart_file(bench: Bench, name: str, rows: list[list[str]], keys: str = "") -> str:
    path = bench.inputs() / f"{name}.yaml"
    path.write_text(f"hands: [{', '.join(f'h{hand}' for hand in range(len(rows)))}]\n{keys}chart:\n"
                    + "".join(f"  h{hand}: [{', '.join(row)}]\n" for hand, row in enumerate(rows)))
    return str(path)


def type_chart_file(bench: Bench, size: int) -> str:
    dice = random.Random(size)
    rows = [dice.choices(["0", "1/2", "1", "2"], [2, 19, 63, 16], k=size) for _ in range(size)]
    return chart_file(bench, f"types-{size}", rows, "sides: [attacker, defender]\neven: 1\n")


def win_rates_file(bench: Bench, size: int) -> str:
    dice = random.Random(size)
    strengths = [dice.gauss(50, 8) for _ in range(size)]
    rows = [["50%"] * size for _ in range(size)]
    for a in range(size):
        for b in range(a):
            rate = min(95, max(5, round(dice.gauss(50 + strengths[a] - strengths[b], 8))))
            rows[a][b], rows[b][a] = f"{rate}%", f"{100 - rate}%"
    return chart_file(bench, f"rates-{size}", rows)


def run_cells(bench: Bench) -> None:
    print("\n`balance --levels 1/2,1,2` on type charts")
    for chart in ("pokemon", *(type_chart_file(bench, size) for size in (12, 24))):
        for goal, most in (("--goal all-played", 8), ("--least 1%", 10), ("--goal balanced", 32)):
            seconds, output = timed(quietly(bench.janken(
                "balance", chart, "--levels", "1/2,1,2", *goal.split(), "--format", "json")))
            steps = json.loads(output)["steps"]
            print(f"  {Path(chart).stem:10}{goal:18}{seconds:6.2f} s{steps:5} steps")
            if chart == "pokemon":
                bench.verdict(f"`balance pokemon {goal}`", f"{steps} steps, {seconds:.2f} s",
                              f"at most {most}, under 5", steps <= most and seconds < 5)


def run_per_hand(bench: Bench) -> None:
    path = win_rates_file(bench, 500)
    command = quietly(bench.janken("balance", path, "--per-hand"))
    took = bench.medians({"balance": command, "check": quietly(bench.janken("check", path))})
    answer = bench.inputs() / "balanced.yaml"
    answer.write_text(timed(command)[1] + "expect: [balanced]\n")
    timed(quietly(bench.janken("check", str(answer))))
    times = took["balance"] / took["check"]
    print(f"\n`balance --per-hand` on 500 hands{took['balance']:7.2f} s{times:6.1f} x check")
    bench.verdict("`balance --per-hand` on 500 hands", f"{times:.1f} x check", "under 3", times < 3)


def run_ladder(bench: Bench) -> None:
    path = bench.inputs() / "ladder-2601.yaml"
    path.write_text(f"rules: [ladder: [{', '.join(f'h{hand}' for hand in range(2601))}]]\n")
    start = time.perf_counter()
    ran = subprocess.run(bench.janken("balance", str(path)), capture_output=True, text=True)
    seconds = time.perf_counter() - start
    print(f"\n`balance` refuses a ladder of 2,601 hands{seconds:7.2f} s")
    bench.verdict("`balance` refuses a ladder of 2,601 hands", f"{seconds:.2f} s", "under 2",
                  seconds < 2 and "too large" in ran.stderr)


def run_tournaments(bench: Bench) -> None:
    print("\n`balance` on a random tournament")
    for size in (101, 500, 501, 1001):
        path = str(tournament_file(bench, size))
        command = quietly(bench.janken("balance", path, "--format", "json"))
        took = bench.medians({"balance": command, "check": bench.janken("check", path)})
        peak, output = bench.with_peak(command)
        answer = json.loads(output)
        check_balanced(bench, answer["ruleset"])
        seconds = took["balance"]
        print(f"  {size:5,} hands{seconds:7.2f} s{seconds / took['check']:6.1f} x check"
              f"{peak:7.1f} MiB{answer['steps']:8,} steps")
        if size == 501:
            bench.verdict("`balance` on 501 hands", f"{seconds:.2f} s, {peak:.0f} MiB",
                          "under 2 and 512", seconds < 2 and peak < 512)


def run(bench: Bench) -> None:
    for row, measure in {"tournaments": run_tournaments, "cells": run_cells,
                         "per-hand": run_per_hand, "ladder": run_ladder}.items():
        if bench.wants(row):
            measure(bench)
