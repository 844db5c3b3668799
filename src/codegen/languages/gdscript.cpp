#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

// Only what Godot 3 and Godot 4 both take: an enumeration is no type, a function that may give null
// has none, and the two share no method that gives a character's number.
constexpr std::string_view gdscript_file = R"gd(«heading»

«if namespace»
class_name «namespace»

«end»
enum Hand {
	«enumerators»
}

# By hand.
const NAMES = [
	«names»
]
«if full»

const _SPELLINGS = {
	«spellings»
}

const _LABELS = {
	«labels»
}

const _VERBS = {
	«verbs»
}

const _CODES = {
	«codes»
}

const _SPACES = " \t\n\r\u00a0\u3000"
const _EMOJI_MODIFIERS = ["\ufe0e", "\ufe0f", "🏻", "🏼", "🏽", "🏾", "🏿"]
«end»
«if reads_bytes»

const _ASCII_FROM_48 = "0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz"


static func _byte(text: String, at: int) -> int:
	return 48 + _ASCII_FROM_48.find(text[at])
«end»


«definitions»


static func _position(hand: int) -> int:
	assert(hand >= 0 and hand < NAMES.size(), "unknown hand")
	return hand


## The hand with exactly that name, or null.
static func from_name(hand_name: String):
	if not hand_name in NAMES:
		return null
	return NAMES.find(hand_name)


«if sides»
## Whether each hand is on its player's side. All that follows asserts it.
static func can_meet(first: int, second: int) -> bool:
	return «plays_first»[_position(first)] and «plays_second»[_position(second)]


«end»
## 1 if first wins, 0 for a draw, -1 if second wins.
static func judge(first: int, second: int) -> int:
«if sides»
	assert(can_meet(first, second), "a hand is not on its player's side")
«end»
	return «entry»(«first», «second»)
«if points»


## What the first player earns, and then the second.
static func points(first: int, second: int) -> Array:
«if sides»
	assert(can_meet(first, second), "a hand is not on its player's side")
«end»
	var a := _position(first)
	var b := _position(second)
	return [«first_points», «second_points»]
«end»
«if full»


## The hand with that name, alias, label or code, or null.
static func parse(text: String):
	var key := text.to_lower()
	for modifier in _EMOJI_MODIFIERS:
		key = key.replace(modifier, "")
	key = key.lstrip(_SPACES).rstrip(_SPACES)
	for spelling in _SPELLINGS:
		if spelling.to_lower() == key:
			return _SPELLINGS[spelling]
	return null
«if groups»


# Has a key for start, and for each thrown hand that a chain of such results leads to from it.
static func _follow(start: int, thrown: Dictionary, result: int, found: Dictionary) -> Dictionary:
	found[start] = true
	for other in thrown:
		if not found.has(other) and judge(start, other) == result:
			found = _follow(other, thrown, result, found)
	return found


## The winners' positions; none for a draw. A hand wins if it leads by a chain of wins to every
## hand that leads to it.
static func winners(hands: Array) -> Array:
	var wins := {}
	for hand in hands:
		wins[hand] = true
	for hand in wins.keys():
		wins[hand] = _follow(hand, wins, 1, {}).has_all(_follow(hand, wins, -1, {}).keys())
	var positions := []
	for i in range(hands.size()):
		if wins[hands[i]]:
			positions.append(i)
	return positions if positions.size() < hands.size() else []
«end»


static func _language(language: String) -> String:
	var tag := language.to_lower().replace("_", "-")
	while not _LABELS.has(tag):
		tag = tag.left(tag.rfind("-")) if "-" in tag else ""
	return tag


## The label in "pt-BR", else in "pt", else the name.
static func label(hand: int, language: String = "") -> String:
	return _LABELS[_language(language)][_position(hand)]


## What the winner does to the loser, or the words for their draw.
static func verb(first: int, second: int, language: String = "") -> String:
«if sides»
	assert(can_meet(first, second), "a hand is not on its player's side")
«end»
	return _VERBS[_language(language)][«verb_at»(_position(first), _position(second))]


## The ruleset's code for the hand, or null. Store that, not the enumerator.
static func code(hand: int):
	return _CODES.get(_position(hand))


## The hand with that code, or null.
static func from_code(number: int):
	for hand in _CODES:
		if _CODES[hand] == number:
			return hand
	return null
«end»
)gd";

/// Godot's strings cannot hold a NUL.
std::string gdscript_escape(char32_t code_point) {
    return fmt::format("\\u{:04x}", code_point == 0 ? 0xFFFDU : std::uint32_t{code_point});
}

std::string write_gdscript(const Game& game) {
    return fill(
        gdscript_file,
        fields_of(
            game,
            {.comment = "#",
             .indent = "\t",
             .gap = "\n\n",
             .private_mark = "_",
             .array_case = LetterCase::upper_snake,
             .real = "float",
             .literal = [](std::string_view text) { return quoted_with(text, gdscript_escape); },
             .function = "static func {name}({unused}a: int, {unused}b: int) -> {result}:\n{body}",
             .array = "const {name} = [\n{items}]\n",
             .pair = "{}: {}",
             .row = "{key}: [\n{items}],\n",
             .let = "var {name}: int = {value}\n",
             .when = "if {test}:\n{body}",
             .result = "return {value}\n",
             .choice = "{yes} if {test} else {no}",
             // Godot warns of dividing two integers.
             .quotient = "int({value} / {divisor}.0)",
             .to_real = "float({})",
             .byte = "_byte({array}, {at})",
             .enumeration = "Hand.",
             .position = "_position({})"},
            standing_alone(ascii_identifiers(game.names, LetterCase::upper_snake),
                           "|AABB|INF|NAN|PI|RID|TAU|")));
}

}  // namespace

const Target gdscript_target{
    .name = "gdscript",
    .other_names = {"gd"},
    .file_name = "game.gd",
    .keywords =
        "|Hand|INF|NAN|PI|TAU|and|as|assert|await|bool|break|breakpoint|class|class_name|const|"
        "continue|elif|else|enum|export|extends|false|float|for|func|if|in|int|is|master|"
        "mastersync|match|not|null|onready|or|pass|preload|puppet|puppetsync|remote|remotesync|"
        "return|self|setget|signal|slave|static|super|sync|tool|true|var|void|while|yield|",
    .write = write_gdscript};

}  // namespace janken::emit
