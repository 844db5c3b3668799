"""Totals of long logs, beside `wc -l` and the peers, and the memory that a pipe takes."""

import json
import sys

from harness import Bench, timed
from workloads import LOGS, PEERS, Totals, generate

TIMES_WC = {"pairs": 2.5}  # At most.
AS_FAST_AS_DUCKDB = {"pairs": 10, "wide": 8, "json": 2}  # At least.


def expect_totals(program: str, output: str, expected: Totals) -> None:
    if program == "wc -l":
        return
    if program in PEERS:
        found = tuple(int(word) for word in output.split())
    else:
        summary = json.loads(output)
        found = (*summary["wins"], summary["draws"])
    if found != expected:
        sys.exit(f"{program} gave the totals {found}, but they are {expected}")


def measure_log(bench: Bench, name: str) -> None:
    log = LOGS[name]
    path, totals = generate(log, bench.inputs())
    commands = {"wc -l": ["wc", "-l", str(path)],
                "janken": bench.janken("score", "classic", str(path), "--format", "json")}
    commands |= {peer: command for peer in bench.peers
                 if log.has_peers and (command := PEERS[peer](log, path))}
    timed(commands["wc -l"])  # Into the page cache.
    median = bench.medians(commands, lambda program, output: expect_totals(program, output, totals))
    print(f"\n{log.title}, {path.stat().st_size / 1e6:.0f} MB")
    for program, took in median.items():
        print(f"  {program:8}{took * 1e3:8.0f} ms{took / median['wc -l']:7.1f} times wc -l")
    if most := TIMES_WC.get(name):
        ratio = median["janken"] / median["wc -l"]
        bench.verdict(log.title, f"{ratio:.2f} times wc -l", f"at most {most}", ratio <= most)
    if (least := AS_FAST_AS_DUCKDB.get(name)) and "duckdb" in median:
        ratio = median["duckdb"] / median["janken"]
        bench.verdict(log.title, f"{ratio:.1f} times as fast as DuckDB", f"at least {least}",
                      ratio >= least)


def measure_pipe(bench: Bench, name: str) -> None:
    path, totals = generate(LOGS[name], bench.inputs())
    peak, output = bench.with_peak(bench.janken("score", "classic", "--format", "json"), path)
    expect_totals("janken", output, totals)
    bench.verdict(f"{LOGS[name].title}, from a pipe", f"{peak:.1f} MiB resident", "under 32",
                  peak < 32)


def run(bench: Bench) -> None:
    for name in filter(bench.wants, LOGS):
        measure_log(bench, name)
    if bench.wants("pipe"):
        for name in ("pairs", "wide", "json"):
            measure_pipe(bench, name)
