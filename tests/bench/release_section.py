"""The npm package and the static program, where `./dev npm` or `./dev release` has built them."""

from harness import Bench, timed
from start_section import seconds_of
from workloads import LOGS, generate

JUDGE = """
require(process.argv[1]).load("emperor-slave").then(({ game }) => {
  const hands = [...game.hands, "奴隷", "ROCK"];
  const start = performance.now();
  let sum = 0;
  for (let i = 0; i < 1e6; i++) {
    sum += game.judge(hands[i % hands.length], hands[(i >> 3) % hands.length]);
  }
  console.log(performance.now() - start, sum);
});
"""


def measure_package(bench: Bench, package: str) -> None:
    empty = bench.inputs() / "empty.js"
    empty.touch()
    node = ["/usr/bin/env", "node"]
    commands = {"janken": [*node, f"{package}/command.js", "judge", "classic", "rock", "paper"],
                "the empty program": [*node, str(empty)]}
    ours, other = bench.take_turns(commands, seconds_of, 5 * bench.runs).values()
    bench.verdict("npm: one `judge` process",
                  f"{ours * 1e3:.0f} ms, {ours / other:.2f} times empty Node", "at most 3",
                  ours <= 3 * other)
    [took] = bench.take_turns({"judge": [*node, "-e", JUDGE, package]},
                              lambda _, command: float(timed(command)[1].split()[0]),
                              bench.runs).values()
    bench.verdict("npm: a million calls of `judge`", f"{took:.0f} ms", "under 100", took < 100)


def measure_static(bench: Bench, program: str) -> None:
    for name in "pairs", "json":
        words = ["score", "classic", str(generate(LOGS[name], bench.inputs())[0])]
        static, ordinary = bench.medians({"static": [program, *words],
                                          "janken": bench.janken(*words)}).values()
        bench.verdict(f"static: {LOGS[name].title}", f"{static / ordinary:.2f} of the usual time",
                      "at most 1.2", static <= 1.2 * ordinary)


def run(bench: Bench) -> None:
    for path, measure in ((bench.build.parent / "build-engine" / "package", measure_package),
                          (bench.build / "static" / "janken", measure_static)):
        if path.exists():
            measure(bench, str(path))
        else:
            print(f"\n{path} is not built, and is skipped")
