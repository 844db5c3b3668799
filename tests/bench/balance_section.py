"""`balance` on random tournaments, beside `check`, which only reads them."""

import json
import random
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


def run(bench: Bench) -> None:
    print("\n`balance` on a random tournament")
    for size in (101, 500, 501, 1001):
        path = str(tournament_file(bench, size))
        # Its list of changes would drown the report.
        command = ["sh", "-c", 'exec "$@" 2>/dev/null', "sh",
                   *bench.janken("balance", path, "--format", "json")]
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
