"""Games whose true win rates are known, and results that are drawn from them."""

import itertools
import math
import random
from collections import Counter
from dataclasses import dataclass

Match = tuple[int, int, bool]  # Two hands, and whether the first won.


@dataclass(frozen=True)
class Kind:
    hands: int
    games: int
    strengths: float  # The two spreads, in log-odds.
    counters: float
    wheel: bool = False  # The hands stand round a circle, and each counters those ahead of it.

    def title(self) -> str:
        return (f"{self.hands} hands, {self.games:,} games, {self.strengths}, {self.counters}"
                + (", wheel" if self.wheel else ""))


def name_of(hand: int) -> str:
    return f"deck{hand:03}"


def true_rates(kind: Kind, chance: random.Random) -> list[list[float]]:
    strengths = [chance.gauss(0, kind.strengths) for _ in range(kind.hands)]
    angles = [chance.uniform(0, math.tau) for _ in range(kind.hands)]
    rates = [[0.5] * kind.hands for _ in range(kind.hands)]
    for a, b in itertools.combinations(range(kind.hands), 2):
        counter = kind.counters * (math.sqrt(2) * math.sin(angles[b] - angles[a]) if kind.wheel
                                   else chance.gauss(0, 1))
        rates[a][b] = 1 / (1 + math.exp(strengths[b] - strengths[a] - counter))
        rates[b][a] = 1 - rates[a][b]
    return rates


def play(rates: list[list[float]], games: int, chance: random.Random,
         skew: float = 1.3) -> list[Match]:
    """A hand's popularity is its rank to the power of -skew. No hand meets itself."""
    pairs = list(itertools.permutations(range(len(rates)), 2))
    weights = [((a + 1) * (b + 1)) ** -skew for a, b in pairs]
    return [(a, b, chance.random() < rates[a][b])
            for a, b in chance.choices(pairs, weights, k=games)]


def as_counts(matches: list[Match], times: int = 1) -> str:
    wins = Counter((a, b) if won else (b, a) for a, b, won in matches)
    pairs = sorted({(min(pair), max(pair)) for pair in wins})
    return "deck,foe,wins,losses\n" + "".join(
        f"{name_of(a)},{name_of(b)},{wins[a, b] * times},{wins[b, a] * times}\n" for a, b in pairs)
