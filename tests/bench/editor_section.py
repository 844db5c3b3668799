"""`janken lsp`: a keystroke beside a run of `check`, a burst of changes, and memory."""

import statistics
import sys
import time

from check_section import cycle_file
from harness import Bench
from lsp_client import Client, change

URI = "untitled:game"


def type_into(program: str, text: str) -> tuple[float, float, list[float]]:
    """The median and the 99th percentile of a keystroke, and the memory early and late."""
    # The sound game, a name typed into its cycle, and its closing bracket deleted.
    states = [text, *(text.replace("h50,", f"h50, {'dynamite'[:size]},") for size in range(1, 9)),
              text.replace("],", ",", 1)]
    with Client(program).start() as client:
        client.open(URI, text)
        seconds, resident = [], []
        for version in range(1, 10_001):
            state = states[version % len(states)]
            start = time.perf_counter()
            found = client.edit(URI, state, version)
            seconds.append(time.perf_counter() - start)
            client.published.clear()
            if bool(found) != (state != text):
                sys.exit("janken lsp missed a fault, or found one in a sound game")
            if version in (100, 10_000):
                resident.append(client.resident_mib())
    # Of the slowest state, since a fault may cut a check short.
    median = max(statistics.median(seconds[first::len(states)]) for first in range(len(states)))
    return median, statistics.quantiles(seconds, n=100)[-1], resident


def keystrokes(bench: Bench) -> None:
    path = cycle_file(bench, 101)
    median, slow, resident = type_into(bench.janken()[0], path.read_text())
    if bench.baseline:
        bench.compare("lsp", median, type_into(str(bench.baseline), path.read_text())[0])
    check = bench.medians({"check": bench.janken("check", str(path))})["check"]
    print(f"  a keystroke, 101 hands {median * 1e3:6.2f} ms; 99 in 100 within {slow * 1e3:.2f} ms"
          f"\n  `janken check`         {check * 1e3:6.2f} ms")
    bench.verdict("a keystroke in 101 hands",
                  f"{median * 1e3:.1f} ms, {median / check:.2f} of `check`", "under 10 ms",
                  median < 0.01)
    bench.verdict("memory after 100 and 10,000 edits",
                  f"{resident[0]:.1f} and {resident[1]:.1f} MiB", "within 1 MiB",
                  resident[1] < resident[0] + 1)


def burst(bench: Bench) -> None:
    text = cycle_file(bench, 4096).read_text()
    with Client(bench.janken()[0]).start() as client:
        start = time.perf_counter()
        client.open(URI, text)
        one = time.perf_counter() - start
        client.published.clear()
        for version in range(1, 51):
            time.sleep(0.03)  # A key that is held down.
            client.send(change(URI, version, text + "#" * version))
        start = time.perf_counter()
        while not client.published or client.published[-1]["version"] != 50:
            client.receive()
        last = time.perf_counter() - start
    print(f"  one check, 4,096 hands {one * 1e3:6.0f} ms"
          f"\n  the last of 50 changes {last * 1e3:6.0f} ms")
    bench.verdict("50 changes to 4,096 hands", f"{len(client.published)} checked", "only the last",
                  len(client.published) == 1)


def run(bench: Bench) -> None:
    print("\nthe language server")
    keystrokes(bench)
    burst(bench)
