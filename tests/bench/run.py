"""Measures janken beside its peers, and says whether each target is met.

Each NAME_section.py in this folder is a section, with a function run(bench). Exits with 1 if a
target is missed, or if a program gives a wrong answer.
"""

import argparse
import importlib
import os
import sys
from pathlib import Path

from harness import Bench
from workloads import PEERS, version_of

SECTIONS = sorted(path.stem.removesuffix("_section")
                  for path in Path(__file__).parent.glob("*_section.py"))


def installed(peers: list[str]) -> list[str]:
    versions = {peer: version_of(peer) for peer in peers}
    for peer, version in versions.items():
        print(f"{peer} {version}" if version else f"{peer} is not installed, and is skipped")
    return [peer for peer, version in versions.items() if version]


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev bench", description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, which `dev` passes")
    parser.add_argument("sections", nargs="*", metavar="SECTION[:ROW,...]",
                        help=f"some of: {', '.join(SECTIONS)}")
    parser.add_argument("--peers", default=",".join(PEERS), help="default: %(default)s")
    parser.add_argument("--runs", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--baseline", type=Path, metavar="JANKEN",
                        help="another janken, to which each timed call is also given")
    arguments = parser.parse_intermixed_args()
    chosen = [text.partition(":") for text in arguments.sections or SECTIONS]
    peers = [peer for peer in arguments.peers.split(",") if peer]
    if unknown := ({name for name, _, _ in chosen} - set(SECTIONS)) | (set(peers) - set(PEERS)):
        parser.error(f"no such section or peer: {', '.join(sorted(unknown))}")
    if arguments.runs < 1:
        parser.error("--runs takes 1 or more")

    print(f"{os.cpu_count()} cores; each time is a median")
    bench = Bench(arguments.build.resolve(), installed(peers), arguments.runs, [],
                  arguments.baseline and arguments.baseline.resolve())
    for name, _, rows in chosen:
        bench.rows = rows.split(",") if rows else []
        importlib.import_module(f"{name}_section").run(bench)
    print()
    for work, figure, target, met in bench.verdicts:
        print(f"{'met' if met else 'MISSED':8}{work:45} {figure:31} {target}")
    return 0 if all(met for *_, met in bench.verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
