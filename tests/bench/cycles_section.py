"""`analyze --cycles`, beside `analyze` alone."""

import json

from harness import Bench, timed

HANDS = 4095
# With half, the list fills up. With 83, the shortest cycles have 50 hands, and the work runs out.
REACHES = ("half", "83")


def all_of_rps_101(bench: Bench) -> None:
    command = bench.janken("analyze", "rps-101", "--cycles", "3")
    listed = json.loads(timed([*command, "--format", "json"])[1])["cycle_list"]
    if len(set(map(tuple, listed))) != 101 * (101 ** 2 - 1) // 24:
        raise SystemExit(f"rps-101 does not have {len(listed)} three-cycles")
    took = bench.medians({"JSON": [*command, "--format", "json"], "text": [*command, "--all"]})
    for form, seconds in took.items():
        print(f"  rps-101, {len(listed):,} cycles as {form:5}{seconds:7.2f} s")
        bench.verdict(f"`--cycles 3` on rps-101, as {form}", f"{seconds:.2f} s", "under 1",
                      seconds < 1)


def up_to_the_bound(bench: Bench, reach: str) -> None:
    path = bench.inputs() / f"reach-{reach}.yaml"
    hands = ", ".join(f"h{hand}" for hand in range(HANDS))
    path.write_text(f"rules: [{{cycle: [{hands}], reach: {reach}}}]\notherwise: draw\n")
    plain = bench.janken("analyze", str(path), "--format", "json")
    listing = [*plain, "--cycles", "50"]
    if json.loads(timed(listing)[1])["cycle_list_complete"]:
        raise SystemExit(f"the cycles of {path.name} cannot all be listed")
    took = bench.medians({"plain": plain, "listing": listing})
    ratio = took["listing"] / took["plain"]
    print(f"  {HANDS:,} hands, reach {reach:5}{took['listing']:7.2f} s{ratio:6.2f} x analyze")
    bench.verdict(f"`--cycles 50`, {HANDS:,} hands, reach {reach}", f"{ratio:.2f} x analyze",
                  "at most 2", ratio <= 2)


def run(bench: Bench) -> None:
    print("\n`analyze --cycles`")
    all_of_rps_101(bench)
    for reach in REACHES:
        up_to_the_bound(bench, reach)
