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
ALL_BUILT_INS = [*BUILT_INS, *"""caiquan e-card generals glico gunjin-shogi jungle pokemon rps-15
                 rps-101 stick-tiger stratego undercut wuxing""".split()]
TARGETS = "c cpp csharp gdscript go java js lua php python rust ts".split()
FORMATS = "text csv markdown dot svg nfg json yaml".split()

# Command lines with a `{}` for the ruleset.
ON_ANY_GAME = (
    "check {} --strict", *(f"check {{}} --format {name}" for name in ("json", "github", "sarif")),
    "analyze {}", "analyze {} --format json", "analyze {} --all --players 3 --format json",
    "balance {}", "balance {} --check", "balance {} --no-draws --seed 2 --format json",
    "balance {} --goal all-played --format json",
    "diff classic {}", "diff {} well --strict --allow-added --format json",
    *(f"show {{}} --format {name}" for name in FORMATS),
    "compile {}", "compile {} --format json", "compile {} --to python --full --engine table",
    *(f"compile {{}} --to {target}" for target in TARGETS))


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


def with_sides_or_numbers(chance: random.Random, most: int) -> tuple[list[str], str]:
    """The hands, and a sound ruleset for them that has sides, points or a chart."""
    hands, text = any_ruleset(chance, most)
    firsts, seconds = hands, hands
    sides = ""
    if chance.random() < 0.5:
        firsts, seconds = hands[:-1], hands[1:]
        sides = f"sides:\n  - home: {flow(firsts)}\n  - away: {flow(seconds)}\n"
    kind = chance.choice(["points", "chart", *(["plain"] if sides else [])])
    if kind == "chart":
        rows = [f"  {a}: {flow([str(chance.randint(0, 9)) for _ in seconds])}\n" for a in firsts]
        text = f"hands: {flow(hands)}\n{'even: 4.5' if sides else ''}\nchart:\n" + "".join(rows)
    elif kind == "points":
        text += f"points: {{win: {{{chance.choice(hands)}: {chance.randint(2, 9)}}}, draw: 0.5}}\n"
    return hands, text + sides


def broken(chance: random.Random, hands: list[str], text: str) -> str:
    a, b = chance.sample(hands, 2)
    return chance.choice([
        text.replace("rules:\n", f"rules:\n  - beats: {{{a}: {b}, {b}: {a}}}\n"),
        text.replace("rules:\n", f"rules:\n  - beats: {{{a}: {b}x}}\n"),
        text.replace("hands: [", "hands: [stray, ").replace("otherwise: draw\n", ""),
        text.replace("rules:", "rulse:"), text + "expect: [cyclic, acyclic]\n"])


def ruleset_call(chance: random.Random, most: int) -> Call:
    hands, text = chance.choice([any_ruleset, with_sides_or_numbers])(chance, most)
    return {"run": chance.choice(ON_ANY_GAME).format("-"), "input": text}


def judge_call(chance: random.Random, most: int) -> Call:
    hands, text = chance.choice([any_ruleset, with_sides_or_numbers])(chance, most)
    throw = shlex.join(chance.choices(hands, k=chance.choice([2, 2, 3, 5])))
    options = chance.sample(["--why", "--engine table", "--lang ja"], chance.randint(0, 2))
    return {"run": f"judge - {throw} {' '.join(options)} {chance.choice(['', '--format json'])}",
            "input": text}


def new_call(chance: random.Random, most: int) -> Call:
    return {"run": f"new {shlex.join(some_hands(chance, most))} | show - --format csv"}


def patch_call(chance: random.Random, most: int) -> Call:
    """Adds hands to a built-in, and has `balance` settle their pairs."""
    added = flow(chance.sample(NAMES, chance.randint(1, 2)))
    goal = chance.choice(["balanced", "all-played"])
    return {"run": f"balance - --goal {goal} {chance.choice(['', '--format json'])}",
            "input": f"extends: {chance.choice(list(BUILT_INS))}\nhands: {added}\n"
                     + chance.choice(["", "expect: [keeps-parent]\n", "expect: [cyclic]\n"])}


def broken_call(chance: random.Random, most: int) -> Call:
    return {"run": chance.choice(["check - --format json", "compile -", "balance -", "show -"]),
            "input": broken(chance, *any_ruleset(chance, most))}


def lsp_call(chance: random.Random, most: int) -> Call:
    """A whole session of the language server, with one request about a file."""
    hands, text = any_ruleset(chance, most)
    text = chance.choice([text, broken(chance, hands, text)])
    file = {"uri": "file:///game.yaml"}
    line = chance.randrange(text.count("\n"))
    position = {"line": line, "character": chance.randint(0, len(text.splitlines()[line]))}
    request = chance.choice(["hover", "completion", "definition", "documentSymbol"])
    messages: list[dict[str, object]] = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen",
         "params": {"textDocument": {**file, "languageId": "yaml", "version": 1, "text": text}}},
        {"id": 2, "method": f"textDocument/{request}",
         "params": {"textDocument": file, "position": position}},
        {"id": 3, "method": "shutdown"}, {"method": "exit"}]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
    return {"run": "lsp",
            "input": "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)}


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
    opponent = chance.choice(["random", "equilibrium", "adaptive", "expert"])
    return {"run": f"play {ruleset} --opponent {opponent} --seed {chance.randrange(2**32)} "
                   "--format json",
            "input": "".join(f"{hand}\n" for hand in habit * most)}


def seeded_calls(seed: int, count: int, most: int = 14) -> Iterator[Call]:
    """`most` bounds the hands of a game, and a third of the rounds of a log."""
    chance = random.Random(seed)
    kinds = [ruleset_call] * 10 + [judge_call, import_call, score_call, broken_call] * 2 + [
        new_call, patch_call, play_call, lsp_call]
    for _ in range(count):
        yield chance.choice(kinds)(chance, most)


def built_in_calls() -> Iterator[Call]:
    for line in ("list", "list --format json", "explain", "explain --format json", "explain gap",
                 "serve --port 65536", "serve classic --side home"):
        yield {"run": line}
    for name in ALL_BUILT_INS:
        yield from ({"run": line.format(name)} for line in ON_ANY_GAME)
