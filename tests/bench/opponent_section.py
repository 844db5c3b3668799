"""`expert` beside `adaptive`: what they net, what a round costs, and the memory of a long game.

Its rows are held-out, exploiters, time and memory; and, only when they are named, tuning and
people. The last replays each person of the CSV file in $JANKEN_PEOPLE, which has the columns `id`
and `choice`.
"""

import csv
import json
import math
import os
import random
import statistics
import subprocess
import time

from harness import Bench, timed

# By game, the variance of a round's net when both play the equilibrium.
GAMES = {"classic": 2 / 3, "emperor-slave": 20 / 27, "rps-15": 14 / 15, "glico": 72 / 5}
OPPONENTS = ("adaptive", "expert")


def nets_of(bench: Bench, group: str, game: str, opponent: str,
            games: int) -> dict[str, list[float]]:
    """By player, the computer's net in each seeded game of 1,000 rounds."""
    _, output = timed([bench.tool("opponent_bench"), group, game, opponent, str(games)])
    rows = (line.split("\t") for line in output.splitlines())
    return {name: [float(net) for net in nets] for name, *nets in rows}


def against_players(bench: Bench, group: str, game: str) -> None:
    nets = {opponent: nets_of(bench, group, game, opponent, bench.runs) for opponent in OPPONENTS}
    means = {opponent: {name: statistics.mean(games) for name, games in by_player.items()}
             for opponent, by_player in nets.items()}
    print(f"\n{game + ', ' + group:32}{'adaptive':>9}{'expert':>9}")
    for name in means["expert"]:
        print(f"  {name:30}{means['adaptive'][name]:9.0f}{means['expert'][name]:9.0f}")
    adaptive, expert = (statistics.mean(means[opponent].values()) for opponent in OPPONENTS)
    bench.verdict(f"`expert` in {game}, {group}", f"nets {expert:.0f}",
                  f"more than adaptive's {adaptive:.0f}", expert > adaptive)
    chance = 3 * math.sqrt(GAMES[game] * 1000 / bench.runs)  # Three standard errors.
    worst = min(means["expert"].values())
    bench.verdict("  against the hardest player", f"nets {worst:.0f}", f"over {-chance:.0f}",
                  worst > -chance)


def against_exploiters(bench: Bench) -> None:
    nets = nets_of(bench, "exploiters", "classic", "expert", 6 * bench.runs)
    gain = -min(statistics.mean(games) for games in nets.values())
    bench.verdict("a player who knows `expert`'s code", f"gains {gain:.0f}", "under 70", gain < 70)


def play(bench: Bench, game: str, opponent: str, seed: int) -> list[str]:
    return bench.janken("play", game, "--opponent", opponent, "--seed", str(seed),
                        "--format", "json")


def results_of(command: list[str], hands: list[str]) -> list[str]:
    ran = subprocess.run(command, input="\n".join(hands), capture_output=True, text=True,
                         check=True)
    return [json.loads(line)["result"] for line in ran.stdout.splitlines()]


def against_people(bench: Bench) -> None:
    people: dict[str, list[str]] = {}
    with open(os.environ["JANKEN_PEOPLE"], encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            people.setdefault(row["id"], []).append(row["choice"])
    nets = []
    for opponent in OPPONENTS:
        results = [result for seed, hands in enumerate([*people.values()] * bench.runs)
                   for result in results_of(play(bench, "classic", opponent, seed), hands)]
        nets.append(1000 * (results.count("loss") - results.count("win")) / len(results))
    bench.verdict(f"`expert` against {len(people)} people", f"nets {nets[1]:.0f}",
                  f"more than adaptive's {nets[0]:.0f}", nets[1] > nets[0])


def random_hands(size: int, rounds: int) -> list[str]:
    """The slowest player to answer, since no forecast of theirs is sparse."""
    return random.Random(1).choices([str(hand + 1) for hand in range(size)], k=rounds)


def round_times(bench: Bench) -> None:
    for game, size, most in (("classic", 3, 1), ("rps-101", 101, 10)):
        hands = random_hands(size, 3000)

        def clock(opponent: str, command: list[str]) -> float:
            start = time.perf_counter()
            results_of(command, hands)
            return time.perf_counter() - start

        seconds = bench.take_turns({opponent: play(bench, game, opponent, 1)
                                    for opponent in OPPONENTS}, clock, bench.runs)
        taken = [took * 1000 / len(hands) for took in seconds.values()]
        bench.verdict(f"a round of `expert` with {size} hands",
                      f"{taken[1]:.2f} ms, {taken[1] / taken[0]:.0f} times adaptive",
                      f"under {most} ms", taken[1] < most)


def long_game_memory(bench: Bench) -> None:
    peaks = []
    for rounds in (10_000, 1_000_000):
        hands = bench.inputs() / "throws.txt"
        hands.write_text("\n".join(random_hands(3, rounds)))
        peaks.append(bench.with_peak(play(bench, "classic", "expert", 1), hands)[0])
    bench.verdict("`expert` over a million rounds", f"{peaks[1]:.1f} MiB",
                  f"as over 10,000: {peaks[0]:.1f} MiB", peaks[1] < peaks[0] + 0.5)


def run(bench: Bench) -> None:
    for game in GAMES:
        if "tuning" in bench.rows:
            against_players(bench, "tuning", game)
        if bench.wants("held-out"):
            against_players(bench, "held-out", game)
    if bench.wants("exploiters"):
        against_exploiters(bench)
    if "people" in bench.rows:
        against_people(bench)
    if bench.wants("time"):
        round_times(bench)
    if bench.wants("memory"):
        long_game_memory(bench)
