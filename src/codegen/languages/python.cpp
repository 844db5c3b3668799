#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view python_file = R"py(«heading»

«if frozen»
__all__ = ["HANDS", "judge"]
«else»
«if full»
import re
import unicodedata
«if groups»
from collections.abc import Sequence
«end»
from typing import Optional

«end»
__all__ = [
    "HANDS", "judge",«if sides» "can_meet",«end»«if points» "points",«end»
«if full»
    "parse",«if groups» "winners",«end» "label", "verb", "code", "from_code",
«end»
]
«end»

# The number that stands for each hand.
_«KEY»S = {
    «positions»
}

HANDS: tuple[str, ...] = tuple(_«KEY»S)


«definitions»


«if frozen»
«else»
def _position(hand: str) -> int:
    if hand not in _POSITIONS:
        raise ValueError(f"unknown hand: {hand!r}")
    return _POSITIONS[hand]


«end»
def judge(first: str, second: str) -> int:
    """Return 1 if first wins, 0 for a draw, and -1 if second wins.

    Raise ValueError if either is not the exact name of one of HANDS.
    """
«if frozen»
    for name in (first, second):
        if name not in _CODES:
            raise ValueError(f"unknown hand: {name!r}")
«end»
«if sides»
    _require_meeting(first, second)
«end»
    return «entry»(«first», «second»)
«if sides»


def can_meet(first: str, second: str) -> bool:
    """Tell whether each hand is on its player's side. If not, the rest raise ValueError."""
    a, b = _position(first), _position(second)
    return «plays_first»[a] and «plays_second»[b]


def _require_meeting(first: str, second: str) -> None:
    if not can_meet(first, second):
        raise ValueError(f"{first!r} cannot be played against {second!r}")
«end»
«if points»


def points(first: str, second: str) -> tuple[float, float]:
    """Return what the first player earns, and then the second."""
«if sides»
    _require_meeting(first, second)
«end»
    a, b = _position(first), _position(second)
    return «first_points», «second_points»
«end»
«if full»


def _fold(text: str) -> str:
    bare = re.sub("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]", "", text)
    return unicodedata.normalize("NFKC", bare).casefold().strip()


_SPELLINGS = {
    «spellings»
}

_BY_SPELLING = {_fold(text): hand for text, hand in _SPELLINGS.items()}


def parse(text: str) -> Optional[str]:
    """Return the hand with that name, alias, label or code, if there is one."""
    return _BY_SPELLING.get(_fold(text))
«if groups»


def _follow(start: str, thrown: set[str], result: int) -> set[str]:
    """Return start, and the thrown hands that a chain of such results leads to from it."""
    found, rest = [start], thrown - {start}
    for hand in found:
        step = {other for other in rest if judge(hand, other) == result}
        found += step
        rest -= step
    return set(found)


def winners(hands: Sequence[str]) -> list[int]:
    """Return the winners' positions; none for a draw.

    A hand wins if it leads by a chain of wins to every hand that leads to it.
    """
    thrown = {HANDS[_position(hand)] for hand in hands}
    best = {hand for hand in thrown if _follow(hand, thrown, -1) <= _follow(hand, thrown, 1)}
    return [] if best == thrown else [i for i, hand in enumerate(hands) if hand in best]
«end»


_LABELS = {
    «labels»
}

_VERBS = {
    «verbs»
}


def _language(language: str) -> str:
    tag = language.lower().replace("_", "-")
    while tag not in _LABELS:
        tag = tag.rpartition("-")[0]
    return tag


def label(hand: str, language: str = "") -> str:
    """Return the label in "pt-BR", else in "pt", else the name."""
    return _LABELS[_language(language)][_position(hand)]


def verb(first: str, second: str, language: str = "") -> str:
    """Return what the winner does to the loser, or the words for their draw."""
«if sides»
    _require_meeting(first, second)
«end»
    return _VERBS[_language(language)][«verb_at»(_position(first), _position(second))]


_CODES: dict[str, int] = {
    «codes»
}

_BY_CODE = {number: hand for hand, number in _CODES.items()}


def code(hand: str) -> Optional[int]:
    """Return the ruleset's code for the hand, if it has one."""
    _position(hand)
    return _CODES.get(hand)


def from_code(number: int) -> Optional[str]:
    """Return the hand with that code, if there is one."""
    return _BY_CODE.get(number)
«end»
)py";

std::string write_python(const Game& game) {
    Fields fields = fields_of(game, {.comment = "#",
                                     .gap = "\n\n",
                                     .private_mark = "_",
                                     .array_case = LetterCase::upper_snake,
                                     .real = "float",
                                     .yes = "True",
                                     .no = "False",
                                     .function = "def {name}(a: int, b: int) -> {result}:\n{body}",
                                     .array = "{name} = [\n{items}]\n",
                                     .pair = "{}: {}",
                                     .row = "{key}: [\n{items}],\n",
                                     .let = "{name} = {value}\n",
                                     .when = "if {test}:\n{body}",
                                     .result = "return {value}\n",
                                     .choice = "{yes} if {test} else {no}",
                                     .quotient = "{value} // {divisor}",
                                     .byte = "ord({array}[{at}])",
                                     .position = game.is_frozen ? "_CODES[{}]" : "_position({})"});
    fields["frozen"] = flag(game.is_frozen);
    return fill(python_file, fields);
}

}  // namespace

const Target python_target{.name = "python",
                           .other_names = {"py"},
                           .file_name = "game.py",
                           .has_frozen_layout = true,
                           .has_namespaces = false,
                           .write = write_python};

}  // namespace janken::emit
