"""A long log of matches between named players, and its true figures."""

import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

ROUNDS = 10  # In a match.
BEST_OF = 5
WRONG_EVERY = 100_000  # So that an audit has something to find.
RESULTS = ("draw", "loss", "win")  # By (a - b) % 3, where each hand beats the next.
HEADER = "game,round,home,away,home_hand,away_hand,result\n"


@dataclass(frozen=True)
class Style:
    """How a log spells things."""
    file: str
    hands: tuple[str, str, str]
    names: tuple[str, ...]
    game: str = "{}"
    line_end: str = "\n"


SHORT = Style("matches.csv", ("rock", "scissors", "paper"),
              tuple(f"user{number:03}" for number in range(1000)))
GIVEN = ("Aino", "Bartholomew", "Chloé", "Dmitri", "Eun-ji", "Fatima", "花子", "Ike", "José", "伟")
FAMILY = ("Ng", "O'Connor", "Papadopoulou", "佐藤", "Šťastný", "Li", "van der Berg", "Wu", "Adeyemi",
          "Kim")
LONG = Style("matches-long.csv", ("グー", "Scissors", "PAPER"),
             tuple(f"{given} {family}{suffix}" for given in GIVEN for family in FAMILY
                   for suffix in ("", *(f" ({club})" for club in range(9)))),
             "cup-{:x}", "\r\n")


@dataclass
class Truth:
    results: Counter[int] = field(default_factory=Counter)  # By (a - b) % 3.
    points: list[int] = field(default_factory=lambda: [0, 0])  # In glico.
    records: dict[str, list[int]] = field(default_factory=dict)  # Draws, losses and wins.
    match_winners: Counter[int | None] = field(default_factory=Counter)
    mismatches: int = 0

    def totals(self) -> tuple[int, int, int]:
        return self.results[2], self.results[1], self.results[0]


def write(style: Style, folder: Path, matches: int = 500_000) -> tuple[Path, Truth]:
    """Writes the log unless it is there."""
    chance = random.Random(2)
    truth = Truth(records={name: [0, 0, 0] for name in style.names})
    path = folder / style.file
    lines: list[str] | None = None if path.exists() else [HEADER.replace("\n", style.line_end)]
    throws = [(a, b, (a - b) % 3) for a in range(3) for b in range(3)]
    for match in range(matches):
        home, away = chance.sample(style.names, 2)
        game = style.game.format(match + 1)
        wins = [0, 0, 0]
        winner = None
        for number, (a, b, result) in enumerate(chance.choices(throws, k=ROUNDS), 1):
            wins[result] += 1
            if result:
                truth.points[2 - result] += 3 if (b, a)[result - 1] == 0 else 6
                if winner is None and wins[result] > BEST_OF // 2:
                    winner = 3 - result
            wrong = number == 1 and match % (WRONG_EVERY // ROUNDS) == 7
            truth.mismatches += wrong
            if lines is not None:
                lines.append(f"{game},{number},{home},{away},{style.hands[a]},{style.hands[b]},"
                             f"{RESULTS[(result + wrong) % 3]}{style.line_end}")
        truth.match_winners[winner] += 1
        for result, count in enumerate(wins):
            truth.results[result] += count
            truth.records[home][result] += count
            truth.records[away][-result] += count
    if lines is not None:
        unfinished = path.with_suffix(".part")
        with unfinished.open("w", encoding="utf-8", newline="") as out:
            out.writelines(lines)
        unfinished.rename(path)
    return path, truth
