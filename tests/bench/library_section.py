"""The library on arrays of hands, beside a plain loop."""

import json
import sys

from harness import Bench, timed


def run(bench: Bench) -> None:
    _, output = timed([bench.tool("judge_bench"), "--benchmark_filter=judge_arrays",
                       "--benchmark_format=json"])
    cases = json.loads(output)["benchmarks"]
    print("\nthe library on arrays")
    for case in cases:
        if case.get("error_occurred"):
            sys.exit(f"{case['name']}: {case['error_message']}")
        _, engine, hands, *_ = case["name"].split("/")
        print(f"  {engine:8}{hands:>4} hands{case['ns_per_round']:6.2f} ns a round"
              f"{case['times_plain_loop']:6.2f} times the plain loop")
    worst = max(case["times_plain_loop"] for case in cases)
    bench.verdict("the library on arrays, at worst", f"{worst:.2f} times a plain loop",
                  "at most 1.5", worst <= 1.5)
