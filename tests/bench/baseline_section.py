"""The built janken beside the one that --baseline names, such as the last release."""

from check_section import cycle_file
from harness import Bench, timed
from start_section import THROW, start_times
from totals_section import expect_totals
from workloads import LOGS, Totals, generate

SLOWER = 1.1  # At most.
SLOWER_ON_JSON = 1.5  # Keeping each number's own text may cost a third of the speed.


def both(bench: Bench, *words: str) -> dict[str, list[str]]:
    return {"janken": bench.janken(*words), "baseline": [str(bench.baseline), *words]}


def report(bench: Bench, work: str, commands: dict[str, list[str]], seconds: dict[str, float],
           most: float = SLOWER) -> None:
    print(f"\n{work}, beside the baseline")
    for program, command in commands.items():
        peak, _ = bench.with_peak(command)
        print(f"  {program:9}{seconds[program] * 1e3:9.2f} ms{peak:7.1f} MiB")
    ratio = seconds["janken"] / seconds["baseline"]
    bench.verdict(work, f"{ratio:.2f} times the baseline", f"at most {most}", ratio <= most)


def measure_log(bench: Bench, name: str, commands: dict[str, list[str]], totals: Totals) -> None:
    timed(commands["janken"])  # Into the page cache.
    seconds = bench.medians(commands, lambda who, output: expect_totals(who, output, totals))
    report(bench, LOGS[name].title, commands, seconds, SLOWER_ON_JSON if name == "json" else SLOWER)


def run(bench: Bench) -> None:
    if bench.baseline is None:
        print("\nno --baseline was given, so nothing is compared with one")
        return
    if bench.wants("start"):
        commands = both(bench, *THROW)
        seconds = dict(zip(commands, start_times(bench, list(commands.values()))))
        report(bench, "one `judge` process", commands, seconds)
    for name in filter(bench.wants, LOGS):
        path, totals = generate(LOGS[name], bench.inputs())
        commands = both(bench, "score", "classic", str(path), "--format", "json")
        measure_log(bench, name, commands, totals)
    if bench.wants("check"):
        commands = both(bench, "check", str(cycle_file(bench, 4095)))
        report(bench, "`check` on 4,095 hands", commands, bench.medians(commands))
