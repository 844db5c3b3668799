// JavaScript and TypeScript, which differ only in where the types stand.
#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

// Maps, as an object would answer to `__proto__` and `toString`. No loop runs over a Map or a Set,
// since tsc takes that only with newer targets than its default.
constexpr std::string_view script_file = R"js(«heading»

«if typed»
/// <reference lib="es2015" />

export const HANDS = Object.freeze([
  «names»
] as const);

export type Hand = (typeof HANDS)[number];

const POSITIONS = new Map<string, number>(HANDS.map((hand, position) => [hand, position]));

«definitions»

function positionOf(hand: Hand): number {
  const position = POSITIONS.get(hand);
  if (position === undefined) {
    throw new RangeError(`unknown hand: ${String(hand)}`);
  }
  return position;
}

/** Whether a hand has exactly that name. */
export function isHand(name: string): name is Hand {
  return POSITIONS.has(name);
}

/** 1 if first wins, 0 for a draw, -1 if second wins. */
export function judge(first: Hand, second: Hand): number {
«else»
// The number that stands for each hand.
const «KEY»S = new Map([
  «positions»
]);

/** @type {readonly string[]} */
export const HANDS = Object.freeze([...«KEY»S.keys()]);

«definitions»

/** @param {string} name */
function «key»Of(name) {
  const «key» = «KEY»S.get(name);
  if («key» === undefined) {
    throw new RangeError(`unknown hand: ${String(name)}`);
  }
  return «key»;
}

/**
 * @param {string} first One of HANDS.
 * @param {string} second One of HANDS.
 * @returns {number} 1 if first wins, 0 for a draw, -1 if second wins.
 * @throws {RangeError} If either is not the exact name of a hand.
 */
export function judge(first, second) {
«end»
«if sides»
  requireMeeting(first, second);
«end»
  return «entry»(«first», «second»);
}
«if sides»

/**
 * Whether each hand is on its player's side. If not, the other functions throw a RangeError.
«if typed»
 */
export function canMeet(first: Hand, second: Hand): boolean {
«else»
 * @type {(first: string, second: string) => boolean}
 */
export function canMeet(first, second) {
«end»
  const [a, b] = [positionOf(first), positionOf(second)];
  return «plays_first»[a]«!» && «plays_second»[b]«!»;
}

«if typed»
function requireMeeting(first: Hand, second: Hand): void {
«else»
/** @type {(first: string, second: string) => void} */
function requireMeeting(first, second) {
«end»
  if (!canMeet(first, second)) {
    throw new RangeError(`${first} cannot be played against ${second}`);
  }
}
«end»
«if points»

/**
 * What the first player earns, and then the second.
«if typed»
 */
export function points(first: Hand, second: Hand): [number, number] {
«else»
 * @type {(first: string, second: string) => [number, number]}
 */
export function points(first, second) {
«end»
«if sides»
  requireMeeting(first, second);
«end»
  const [a, b] = [positionOf(first), positionOf(second)];
  return [«first_points», «second_points»];
}
«end»
«if full»

«if typed»
function fold(text: string): string {
«else»
/** @param {string} text */
function fold(text) {
«end»
  const bare = text.replace(/\ufe0e|\ufe0f|\ud83c[\udffb-\udfff]/g, "");
  return bare.normalize("NFKC").toLowerCase().trim();
}

«if typed»
const SPELLINGS: [string, string][] = [
«else»
/** @type {[string, string][]} */
const SPELLINGS = [
«end»
  «spellings»
];

const BY_SPELLING = new Map(SPELLINGS.map(([text, hand]) => [fold(text), hand]));

/**
 * The hand with that name, alias, label or code, if there is one.
«if typed»
 */
export function parse(text: string): Hand | undefined {
«else»
 * @type {(text: string) => string | undefined}
 */
export function parse(text) {
«end»
  return BY_SPELLING.get(fold(text))«as_hand»;
}
«if groups»

// Start, and the thrown hands that a chain of such results leads to from it.
«if typed»
function follow(start: Hand, thrown: Hand[], result: number): Set<Hand> {
«else»
/** @type {(start: string, thrown: string[], result: number) => Set<string>} */
function follow(start, thrown, result) {
«end»
  const found = new Set([start]);
  found.forEach((hand) => {
    for (const other of thrown) {
      if (!found.has(other) && judge(hand, other) === result) {
        found.add(other);
      }
    }
  });
  return found;
}

/**
 * The winners' positions; none for a draw. A hand wins if it leads by a chain of wins to every
 * hand that leads to it.
«if typed»
 */
export function winners(hands: readonly Hand[]): number[] {
«else»
 * @type {(hands: readonly string[]) => number[]}
 */
export function winners(hands) {
«end»
  hands.forEach(positionOf);
  const thrown = Array.from(new Set(hands));
  const best = new Set(thrown.filter((hand) => {
    const below = follow(hand, thrown, 1);
    return Array.from(follow(hand, thrown, -1)).every((other) => below.has(other));
  }));
  const positions = hands.map((hand, position) => (best.has(hand) ? position : -1));
  return best.size < thrown.length ? positions.filter((position) => position >= 0) : [];
}
«end»

const LANGUAGES = [
  «languages»
];

// By language, as are the verbs.
const LABELS = [
  «labels»
];

const VERBS = [
  «verbs»
];

«if typed»
function languageOf(language: string): number {
«else»
/** @param {string} language */
function languageOf(language) {
«end»
  let tag = language.toLowerCase().replace(/_/g, "-");
  while (LANGUAGES.indexOf(tag) < 0) {
    tag = tag.substring(0, tag.lastIndexOf("-"));
  }
  return LANGUAGES.indexOf(tag);
}

/**
 * The label in "pt-BR", else in "pt", else the name.
«if typed»
 */
export function label(hand: Hand, language = ""): string {
«else»
 * @type {(hand: string, language?: string) => string}
 */
export function label(hand, language = "") {
«end»
  return LABELS[languageOf(language)]«!»[positionOf(hand)]«!»;
}

/**
 * What the winner does to the loser, or the words for their draw.
«if typed»
 */
export function verb(first: Hand, second: Hand, language = ""): string {
«else»
 * @type {(first: string, second: string, language?: string) => string}
 */
export function verb(first, second, language = "") {
«end»
«if sides»
  requireMeeting(first, second);
«end»
  return VERBS[languageOf(language)]«!»[«verb_at»(positionOf(first), positionOf(second))]«!»;
}

«if typed»
const CODES = new Map<string, «code_type»>([
«else»
/** @type {Map<string, «code_type»>} */
const CODES = new Map([
«end»
  «codes»
]);

const BY_CODE = new Map(Array.from(CODES, ([hand, number]) => [number, hand]));

/**
 * The ruleset's code for the hand, if it has one.
«if typed»
 */
export function code(hand: Hand): «code_type» | undefined {
«else»
 * @type {(hand: string) => «code_type» | undefined}
 */
export function code(hand) {
«end»
  positionOf(hand);
  return CODES.get(hand);
}

/**
 * The hand with that code, if there is one.
«if typed»
 */
export function fromCode(number: «code_type»): Hand | undefined {
«else»
 * @type {(number: «code_type») => string | undefined}
 */
export function fromCode(number) {
«end»
  return BY_CODE.get(number)«as_hand»;
}
«end»
)js";

/// With no `<`, so that the module can stand inside a page's script element.
std::string script_string(std::string_view text) {
    return replace_each(double_quoted(text), "<", "\\x3c");
}

std::string write_script(const Game& game, bool is_typed) {
    const bool big = numbers_exceed(game, 53);
    Syntax syntax{.indent = "  ",
                  .function_case = LetterCase::camel,
                  .array_case = LetterCase::upper_snake,
                  .integer = "number",
                  .real = "number",
                  .boolean = "boolean",
                  .text = "string",
                  .type = big ? "bigint" : "number",
                  .suffix = big ? "n" : "",
                  .whole = "",
                  .code_suffix = has_huge_codes(game) ? "n" : "",
                  .literal = script_string,
                  .function =
                      "/** @type {{(a: {type}, b: {type}) => {result}}} */\n"
                      "function {name}(a, b) {{\n{body}}}\n",
                  .array = "const {name} = [\n{items}];\n",
                  .pair = "[{}, {}]",
                  .row = "[\n{items}],\n",
                  .let = "const {name} = {value};\n",
                  .equals = "===",
                  .quotient = big ? "{value} / {divisor}" : "Math.floor({value} / {divisor})",
                  .to_index = big ? "Number({})" : "{}",
                  .byte = "{array}.charCodeAt({at})",
                  .position = game.is_frozen ? "codeOf({})" : "positionOf({})"};
    if (is_typed) {
        syntax.function =
            "function {name}({unused}a: number, {unused}b: number): number {{\n{body}}}\n";
        syntax.array = "const {name}: readonly {type}[] = [\n{items}];\n";
        syntax.element = "{array}[{at}]!";
    }
    Fields fields = fields_of(game, syntax);
    fields["typed"] = flag(is_typed);
    fields["!"] = is_typed ? "!" : "";
    // The tables hold plain strings, as tsc gives up on a list of a thousand pairs with literal
    // types.
    fields["as_hand"] = is_typed ? " as Hand | undefined" : "";
    fields["code_type"] = has_huge_codes(game) ? "bigint" : "number";
    return fill(script_file, fields);
}

}  // namespace

const Target javascript_target{.name = "js",
                               .other_names = {"javascript"},
                               .file_name = "game.mjs",
                               .has_frozen_layout = true,
                               .has_namespaces = false,
                               .write = [](const Game& game) { return write_script(game, false); }};

const Target typescript_target{.name = "ts",
                               .other_names = {"typescript"},
                               .file_name = "game.ts",
                               .has_namespaces = false,
                               .write = [](const Game& game) { return write_script(game, true); }};

}  // namespace janken::emit
