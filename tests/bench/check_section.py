"""`check` on ever larger games."""

from pathlib import Path

from harness import Bench


def cycle_file(bench: Bench, size: int) -> Path:
    path = bench.inputs() / f"cycle-{size}.yaml"
    hands = ", ".join(f"h{hand}" for hand in range(size))
    path.write_text(f"rules: [{{cycle: [{hands}], reach: half}}]\n")
    return path


def run(bench: Bench) -> None:
    print("\n`check` on a cycle with `reach: half`")
    for size in (101, 1001, 4095):
        command = bench.janken("check", str(cycle_file(bench, size)))
        took = bench.medians({"janken": command})["janken"]
        peak, _ = bench.with_peak(command)
        print(f"  {size:5,} hands{took * 1e3:8.1f} ms"
              f"{took * 1e9 / (size * (size - 1) / 2):7.0f} ns a pair{peak:7.1f} MiB")
    bench.verdict("`check` on 4,095 hands", f"{peak:.0f} MiB resident", "under 128", peak < 128)
