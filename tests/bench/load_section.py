"""`check` on a chart of 1,000 hands, and on a chain of 32 that extend one another."""

import random
from pathlib import Path

from harness import Bench

HANDS = [f"h{hand}" for hand in range(1000)]


def chart_file(bench: Bench, link: int) -> Path:
    """One digit an entry, so 2 MB. Each link but the first extends the one before."""
    dice = random.Random(link)
    head = (f"extends: link-{link - 1}.yaml\n" if link > 1 else
            f"hands: [{', '.join(HANDS)}]\nsides: [attacker, defender]\neven: 4\n")
    rows = (f"  {hand}: [{','.join(dice.choices('123456789', k=len(HANDS)))}]\n" for hand in HANDS)
    path = bench.inputs() / f"link-{link}.yaml"
    path.write_text(f"{head}chart:\n{''.join(rows)}")
    return path


def run(bench: Bench) -> None:
    first, *_, last = (bench.janken("check", str(chart_file(bench, link))) for link in range(1, 33))
    took = bench.medians({"janken": first})["janken"]
    print(f"\n`check` on a chart of 1,000 hands\n  janken  {took:6.2f} s"
          f"{bench.with_peak(first)[0]:7.1f} MiB")
    if twin := bench.twin(first):
        print(f"  baseline{bench.with_peak(twin)[0]:15.1f} MiB")
    peak, _ = bench.with_peak(last)
    bench.verdict("a chain of 32 such charts", f"{peak:.0f} MiB resident", "under 512", peak < 512)
