#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

// HANDS is not the keys of a map, as PHP turns the key "1" into a number.
constexpr std::string_view php_file = R"php(<?php

«heading»

declare(strict_types=1);

«if namespace»
namespace «namespace»;

«end»
/** @var list<string> */
const HANDS = [
    «names»
];

// The number that stands for each hand.
const JUDGE_«KEY»S = [
    «positions»
];

«definitions»

function judge_«key»_of(string $name): int
{
    return JUDGE_«KEY»S[$name] ?? throw new \InvalidArgumentException("unknown hand: $name");
}

/**
 * Gives 1 if $first wins, 0 for a draw, and -1 if $second wins.
 *
 * @throws \InvalidArgumentException If either is not the exact name of one of HANDS.
 */
function judge(string $first, string $second): int
{
«if sides»
    judge_require_meeting($first, $second);
«end»
    return «entry»(«first», «second»);
}
«if sides»

/** Tells whether each hand is on its player's side. If not, the other functions throw. */
function can_meet(string $first, string $second): bool
{
    [$a, $b] = [judge_position_of($first), judge_position_of($second)];
    return «plays_first»[$a] && «plays_second»[$b];
}

function judge_require_meeting(string $first, string $second): void
{
    if (!can_meet($first, $second)) {
        throw new \InvalidArgumentException("$first cannot be played against $second");
    }
}
«end»
«if points»

/**
 * Gives what the first player earns, and then the second.
 *
 * @return array{float, float}
 */
function points(string $first, string $second): array
{
«if sides»
    judge_require_meeting($first, $second);
«end»
    [$a, $b] = [judge_position_of($first), judge_position_of($second)];
    return [«first_points», «second_points»];
}
«end»
«if full»

const JUDGE_SPELLINGS = [
    «spellings»
];

/** Gives the hand with that name, alias, label or code, if there is one. */
function parse(string $text): ?string
{
    $bare = preg_replace('/[\x{fe0e}\x{fe0f}\x{1f3fb}-\x{1f3ff}]/u', '', $text) ?? '';
    return JUDGE_SPELLINGS[strtolower(trim($bare, " \t\n\v\f\r"))] ?? null;
}
«if groups»

/**
 * Gives $start, and the thrown hands that a chain of such results leads to from it.
 *
 * @param array<string> $thrown
 * @return list<string>
 */
function judge_follow(string $start, array $thrown, int $result): array
{
    $found = [$start];
    for ($i = 0; $i < count($found); $i++) {
        $rest = array_diff($thrown, $found);
        array_push($found, ...array_filter($rest, fn ($other) => judge($found[$i], $other) === $result));
    }
    return $found;
}

/**
 * Gives the winners' keys; none for a draw. A hand wins if it leads by a chain of wins to every
 * hand that leads to it.
 *
 * @param array<string> $hands
 * @return list<array-key>
 */
function winners(array $hands): array
{
    $thrown = array_values(array_unique($hands));
    $beaten = [];
    foreach ($thrown as $hand) {
        judge_position_of($hand);
        if (array_diff(judge_follow($hand, $thrown, -1), judge_follow($hand, $thrown, 1)) !== []) {
            $beaten[] = $hand;
        }
    }
    return $beaten === [] ? [] : array_keys(array_diff($hands, $beaten));
}
«end»

const JUDGE_LABELS = [
    «labels»
];

const JUDGE_VERBS = [
    «verbs»
];

function judge_language(string $language): string
{
    $tag = strtr(strtolower($language), '_', '-');
    while (!isset(JUDGE_LABELS[$tag])) {
        $tag = substr($tag, 0, (int) strrpos($tag, '-'));
    }
    return $tag;
}

/** Gives the label in "pt-BR", else in "pt", else the name. */
function label(string $hand, string $language = ''): string
{
    return JUDGE_LABELS[judge_language($language)][judge_position_of($hand)];
}

/** Gives what the winner does to the loser, or the words for their draw. */
function verb(string $first, string $second, string $language = ''): string
{
«if sides»
    judge_require_meeting($first, $second);
«end»
    $at = «verb_at»(judge_position_of($first), judge_position_of($second));
    return JUDGE_VERBS[judge_language($language)][$at];
}

const JUDGE_CODES = [
    «codes»
];

/** Gives the ruleset's code for the hand, if it has one. */
function code(string $hand): ?int
{
    judge_position_of($hand);
    return JUDGE_CODES[$hand] ?? null;
}

/** Gives the hand with that code, if there is one. */
function from_code(int $code): ?string
{
    $hand = array_search($code, JUDGE_CODES, true);
    return $hand === false ? null : (string) $hand;
}
«end»
)php";

std::string write_php(const Game& game) {
    return fill(
        php_file,
        fields_of(
            game,
            {.first_word = "judge",
             .array_case = LetterCase::upper_snake,
             .sigil = "$",
             .real = "float",
             .literal = [](std::string_view text) { return quoted_with(text, braced_escape, "$"); },
             .function = "function {name}(int $a, int $b): {result}\n{{\n{body}}}\n",
             .array = "const {name} = [\n{items}];\n",
             .pair = "{} => {}",
             .row = "{key} => [\n{items}],\n",
             .let = "{name} = {value};\n",
             .equals = "===",
             .quotient = "intdiv({value}, {divisor})",
             .byte = "ord({array}[{at}])",
             .position = game.is_frozen ? "judge_code_of({})" : "judge_position_of({})"}));
}

}  // namespace

const Target php_target{.name = "php",
                        .file_name = "game.php",
                        .has_frozen_layout = true,
                        .separator = "\\",
                        .keywords = "|namespace|Namespace|NAMESPACE|",
                        .write = write_php};

}  // namespace janken::emit
