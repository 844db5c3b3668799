"""Seeded tournaments in every shape, with their columns shuffled and their titles varied.

Each must give its true result, or a question whose offers all work and include the truth. Another
result is allowed only under janken's one assumption: where titles say nothing, the order is usual.
`TOURNAMENTS=3000` runs more of them.
"""

import json
import os
import random
import shlex
import subprocess
import unittest
from collections import Counter
from dataclasses import dataclass
from typing import Any

OUTCOMES = ("tie", "win", "lose")
PIECES = ("marshal", "colonel", "spy", "miner")

# The titles of two players, their two hands, and the result of each of them.
TELLING = [
    ("home", "away", "home_hand", "away_hand", "home_result", "away_result"),
    ("player", "opponent", "move", "opponent_move", "player_result", "opponent_result"),
    ("player", "opponent", "choice", "opp_choice", "my_result", "opp_result"),
    ("name1", "name2", "hand1", "hand2", "result1", "result2"),
    ("Player A", "Player B", "Move A", "Move B", "Outcome A", "Outcome B"),
    ("userName", "cpuName", "userMove", "cpuMove", "userResult", "cpuResult"),
    ("me", "foe", "my_throw", "their_throw", "my_outcome", "their_outcome"),
    ("id", "other.id", "choice", "other.choice", "own.result", "other.result"),
    ("red", "blue", "red_pick", "blue_pick", "red_won", "blue_won"),
    ("自分", "相手", "自分の手", "相手の手", "自分の結果", "相手の結果"),
]
OF_SIDES = [
    ("attacker", "defender", "attacking_piece", "defending_piece", "att_result", "def_result"),
    ("att_name", "def_name", "att", "def", "attacker_result", "defender_result"),
    ("攻撃側", "防御側", "攻撃側の駒", "防御側の駒", "攻撃側の結果", "防御側の結果"),
]
SILENT = [("wer", "gegen", "zug", "antwort", "ende", "ende"),
          ("north", "south", "lefty", "sunny", "verdict", "verdict")]


@dataclass
class Round:
    players: list[str]
    hands: list[str]
    winner: int  # 1 or 2, or 0 for a draw.

    def result(self, seat: int) -> str:
        return OUTCOMES[self.winner and 1 + (self.winner - 1 != seat)]


@dataclass
class Log:
    game: str
    text: str
    options: dict[str, str | None]
    rounds: list[Round]
    lies: int  # How many rounds have a false result.
    is_unusual: bool  # Something that no title tells is not in the usual order.


def play(game: str, chance: random.Random) -> Round:
    players = chance.sample(["Ann", "Bo", "Cy", "Di"], 2)
    a, b = chance.randrange(3), chance.randrange(3)
    if game == "classic":
        names = ("rock", "scissors", "paper")
        return Round(players, [names[a], names[b]], (b - a) % 3)
    first, second = chance.choice(PIECES), chance.choice(PIECES)
    ranks = {"marshal": 10, "colonel": 8, "miner": 3, "spy": 1}
    wins = ranks[first] > ranks[second] or (first, second) == ("spy", "marshal")
    return Round(players, [first, second], 0 if first == second else 1 if wins else 2)


def written(rows: list[dict[str, str]], titles: list[str], chance: random.Random) -> str:
    style = chance.choice([",", ";", "\t", "json", "markdown"])
    if style == "json":
        return "".join(json.dumps({title: row[title] for title in titles}) + "\n" for row in rows)
    lines = [titles] + [[row[title] for title in titles] for row in rows]
    if style != "markdown":
        return "".join(style.join(line) + "\n" for line in lines)
    lines.insert(1, ["---"] * len(titles))
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def tournament(seed: int) -> Log:
    chance = random.Random(seed)
    game = chance.choice(["classic", "stratego"])
    shape = chance.choice(["rounds", "rounds", "players", "mirrored", "across"])
    has_sides = game == "stratego"
    by_side = has_sides and shape in ("rounds", "across") and chance.random() < 0.5
    scheme = chance.choice(OF_SIDES if by_side else TELLING + SILENT)
    has_role = has_sides and not by_side and shape != "across" and chance.random() < 0.7
    rounds = [play(game, chance) for _ in range(12)]
    owner = 0 if scheme in SILENT or shape == "players" else chance.randrange(2)
    result = scheme[4 + owner] if shape != "players" else "result"
    lies = chance.random() < 0.3
    # With neither a column of sides nor titles of sides, the second side may still come first.
    is_turned = has_sides and not by_side and not has_role and chance.random() < 0.5

    rows = []
    for number, played in enumerate(rounds):
        first = chance.randrange(2) if has_role else int(is_turned)
        for own in (first, 1 - first)[:2 if shape in ("players", "mirrored") else 1]:
            row = {"n": f"r{number}", result: played.result(own ^ owner ^ lies)}
            for place in range(1 if shape == "players" else 2):
                row[scheme[place]] = played.players[own ^ place]
                row[scheme[2 + place]] = played.hands[own ^ place]
            rows.append(row | ({"role": ("attacker", "defender")[own]} if has_role else {}))
    titles = chance.sample(list(rows[0]), len(rows[0]))
    named = chance.sample([0, 1], 2)
    options: dict[str, str | None] = {
        "--players": ",".join(scheme[place] for place in named), "--audit": result}
    if shape == "players":
        options |= {"--players": scheme[0], "--round": "n"}
        named = hands = [0, 1]
    elif shape == "across" or chance.random() < 0.2:
        hands = chance.sample([0, 1], 2)
        options["--hands"] = ",".join(scheme[2 + place] for place in hands)
    else:
        hands = sorted([0, 1], key=lambda place: titles.index(scheme[2 + place]))
    if shape == "mirrored":
        options["--mirrored"] = None
    if shape == "across":
        titles = [f"{game}.{title}" for game in "xy" for title in titles]
        rows = [{f"{game}.{title}": cell for game, row in zip("xy", rows[at:at + 2])
                 for title, cell in row.items()} for at in range(0, len(rows), 2)]
        options = {flag: ",".join(f"*.{name}" for name in str(value).split(","))
                   for flag, value in options.items()}
    is_unusual = scheme in SILENT and (hands != [0, 1] or named != [0, 1])
    if has_sides and not by_side and not has_role:
        is_unusual |= is_turned or hands != [0, 1]
    if has_role and scheme[0] == "red":  # No title says whose `role` is.
        is_unusual |= "--hands" in options and hands != [0, 1]
    return Log(game, written(rows, titles, chance), options, rounds,
               lies * sum(played.winner > 0 for played in rounds), is_unusual)


def score(log: Log, offer: str = "") -> "subprocess.CompletedProcess[str]":
    words = [word for option in log.options.items() for word in option if word is not None]
    call = [os.environ["JANKEN"], "score", log.game, "--format", "json", *words]
    return subprocess.run(call + shlex.split(offer), input=log.text, text=True,
                          capture_output=True, check=False)


def is_true(log: Log, summary: dict[str, Any]) -> bool:
    winners = Counter(played.players[played.winner - 1] for played in log.rounds if played.winner)
    by_side = [sum(played.winner == seat for played in log.rounds) for seat in (1, 2)]
    return (summary["rounds"] == len(log.rounds) and summary["mismatches"] == log.lies
            and (log.game == "classic" or summary["wins"] == by_side)
            and winners == Counter({some["name"]: some["wins"] for some in summary["players"]}))


def verdict_on(log: Log, counts: Counter[str]) -> str:
    ran = score(log)
    if ran.returncode in (0, 3):
        if is_true(log, json.loads(ran.stdout)):
            return "true"
        return "assumed the usual order" if log.is_unusual else "WRONG"
    answers = [score(log, line.split("  ")[1])
               for line in ran.stderr.splitlines() if line.startswith("  --")]
    counts["offers run"] += len(answers)
    if not answers or any(answer.returncode not in (0, 3) for answer in answers):
        return "NO WORKING OFFER"
    has_truth = any(is_true(log, json.loads(answer.stdout)) for answer in answers)
    return "asked" if has_truth or log.is_unusual else "NO TRUE OFFER"


class Shuffled(unittest.TestCase):
    def test_a_log_gives_its_true_result_or_a_question(self) -> None:
        counts: Counter[str] = Counter()
        total = int(os.environ.get("TOURNAMENTS", 120))
        for seed in range(total):
            log = tournament(seed)
            verdict = verdict_on(log, counts)
            counts[verdict] += 1
            with self.subTest(seed=seed):
                self.assertFalse(verdict.isupper(), f"{verdict} {log.options}\n{log.text[:400]}")
        print(dict(counts))
        self.assertGreater(counts["true"], total / 2)


if __name__ == "__main__":
    unittest.main()
