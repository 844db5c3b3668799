"""Calls of every command, on games, tables and logs that a seed makes up."""

import csv
import io
import itertools
import json
import random
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from answers import Call

NAMES = ("owl elk yak emu fox hen ant bee cod doe eel gnu jay koi ram").split() + [
    "火", "水", "グー", "sea lion", "naïve", "🦊", "Über"]
BUILT_INS = {"classic": "rock paper scissors", "janken": "rock paper scissors",
             "lizard-spock": "rock paper scissors lizard spock", "well": "rock paper scissors well",
             "emperor-slave": "rock paper scissors emperor slave", "rps-7": "rock fire air water"}
ALL_BUILT_INS = [*BUILT_INS, "caiquan", "gunjin-shogi", "jungle", "rps-15", "rps-101",
                 "stick-tiger", "wuxing"]
TARGETS = ("c", "cpp", "java", "js", "php", "python")


@dataclass
class Game:
    hands: list[str]
    wins: list[tuple[str, str]]
    draws: list[tuple[str, str]]

    def letter(self, a: str, b: str) -> str:
        return "W" if (a, b) in self.wins else "L" if (b, a) in self.wins else "D"


def some_hands(chance: random.Random, most: int) -> list[str]:
    return chance.sample(NAMES, chance.randint(3, most))


def any_game(chance: random.Random, most: int, drawn: float) -> Game:
    game = Game(some_hands(chance, most), [], [])
    for a, b in itertools.combinations(game.hands, 2):
        (game.draws if chance.random() < drawn else game.wins).append(
            chance.choice([(a, b), (b, a)]))
    return game


def flow(hands: list[str]) -> str:
    return f"[{', '.join(hands)}]"


def any_ruleset(chance: random.Random, most: int) -> tuple[list[str], str]:
    """The hands, and a sound ruleset for them."""
    game = any_game(chance, most, chance.choice([0, 0.3]))
    hands, kind = game.hands, chance.choice(["pairs", "cycle", "ladder", "tiers"])
    text = f"hands: {flow(hands)}\n"
    if kind == "pairs":
        rules = [f"beats: {{{a}: {chance.choice([b, f'{{{b}: eats}}'])}}}" for a, b in game.wins]
        rules += [f"draws: {{{a}: {b}}}" for a, b in game.draws]
    elif kind == "tiers" and len(hands) > 4:
        text += f"tiers: {{pack: {flow(hands[:3])}}}\n"
        rules = ["cycle: pack", f"{{cycle: {flow(['pack', *hands[3:]])}, reach: half}}"]
    else:
        rules = [f"ladder: {flow(hands)}" if kind == "ladder"
                 else f"{{cycle: {flow(hands)}, reach: half}}"]
    text += "rules:\n" + "".join(f"  - {rule}\n" for rule in rules)
    if chance.random() < 0.4:
        text += "overrides:\n  - beats: {{{}: {}}}\n".format(*chance.sample(hands, 2))
    return hands, text + ("otherwise: draw\n" if kind in ("cycle", "tiers") else "")


def broken(chance: random.Random, hands: list[str], text: str) -> str:
    a, b = chance.sample(hands, 2)
    return chance.choice([
        text.replace("rules:\n", f"rules:\n  - beats: {{{a}: {b}, {b}: {a}}}\n"),
        text.replace("rules:\n", f"rules:\n  - beats: {{{a}: {b}x}}\n"),
        text.replace("hands: [", "hands: [stray, ").replace("otherwise: draw\n", ""),
        text.replace("rules:", "rulse:"), text + "expect: [cyclic, acyclic]\n"])


def ruleset_call(chance: random.Random, most: int) -> Call:
    hands, text = any_ruleset(chance, most)
    throw = shlex.join(chance.choices(hands, k=chance.choice([2, 2, 3, 5])))
    line = chance.choice([
        "check - --format json", "check - --strict", "analyze - --format json",
        f"judge - {throw} --format json", f"judge - {throw} --why --engine table --format json",
        "compile - --format json", f"compile - --to {chance.choice(TARGETS)}",
        f"show - --format {chance.choice(['csv', 'markdown', 'nfg'])}",
        "diff classic - --format json", f"new {shlex.join(hands)} | show - --format csv"])
    if line.startswith("new"):
        return {"run": line}
    return {"run": line, "input": text}


def broken_call(chance: random.Random, most: int) -> Call:
    return {"run": chance.choice(["check - --format json", "compile -"]),
            "input": broken(chance, *any_ruleset(chance, most))}


def table_text(rows: list[list[str]], delimiter: str = ",", end: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue()


def import_call(chance: random.Random, most: int) -> Call:
    game = any_game(chance, most, 0)
    beaten = {a: [b for b in game.hands if (a, b) in game.wins] for a in game.hands}
    matrix = [["", *game.hands], *([a, *(game.letter(a, b) for b in game.hands)]
                                   for a in game.hands)]
    text = chance.choice([
        table_text(matrix, chance.choice(",;\t")), json.dumps(beaten, ensure_ascii=False),
        table_text([["winner", "loser"], *map(list, game.wins)]),
        json.dumps([{"name": a, "beats": losers} for a, losers in beaten.items()]),
        "".join(f"{a} beats {b}\n" for a, b in game.wins)])
    return {"run": f"import -{chance.choice(['', ' --reverse'])} | show - --format csv",
            "input": text}


def score_call(chance: random.Random, most: int) -> Call:
    ruleset, hands = chance.choice(list(BUILT_INS.items()))
    header = ["game", "home", "away", "p1", "p2", "result"]
    rows = [[f"g{n // 3}", *[("ann", "bo"), ("cy", "ann")][n // 3 % 2],
             *chance.choices(hands.split(), k=2), chance.choice(["win", "loss", "draw"])]
            for n in range(chance.randint(3, 3 * most))]
    if chance.random() < 0.3:
        text = "".join(json.dumps(dict(zip(header, row))) + "\n" for row in rows)
    else:
        text = table_text([header, *rows], chance.choice(",;\t"), chance.choice(["\n", "\r\n"]))
    options = chance.sample(["--hands p1,p2", "--players home,away", "--audit result", "--each",
                             "--best-of 3 --match game", "--engine table", "--threads 2"],
                            chance.randint(0, 3))
    if "--each" not in options or chance.random() < 0.3:
        options.append("--format json")
    return {"run": f"score {ruleset} {chance.choice(['-', 'FILE'])} {' '.join(options)}",
            "input": text}


def play_call(chance: random.Random, most: int) -> Call:
    ruleset, hands = chance.choice(list(BUILT_INS.items()))
    habit = chance.choices(hands.split(), k=3)
    opponent = chance.choice(["random", "equilibrium", "adaptive"])
    return {"run": f"play {ruleset} --opponent {opponent} --seed {chance.randrange(2**32)} "
                   "--format json",
            "input": "".join(f"{hand}\n" for hand in habit * most)}


def seeded_calls(seed: int, count: int, most: int = 14) -> Iterator[Call]:
    """`most` bounds the hands of a game, and a third of the rounds of a log."""
    chance = random.Random(seed)
    kinds = [ruleset_call] * 5 + [import_call, score_call] * 2 + [broken_call, play_call]
    for _ in range(count):
        yield chance.choice(kinds)(chance, most)


def built_in_calls() -> Iterator[Call]:
    for name in ALL_BUILT_INS:
        for line in ("analyze {} --format json", "compile {} --format json", "show {} --format csv",
                     "check {} --strict", *(f"compile {{}} --to {target}" for target in TARGETS)):
            yield {"run": line.format(name)}
