#include "janken/text/unicode.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

// HANDS is not the keys of the codes, as PHP turns the key "1" into a number.
constexpr std::string_view php_file = R"(<?php

{heading}
declare(strict_types=1);

/** @var list<string> */
const HANDS = [
{names}];

// The number that stands for each hand.
const JUDGE_CODES = [
{numbers}];

{definitions}
function judge_code_of(string $name): int
{{
    return JUDGE_CODES[$name] ?? throw new \InvalidArgumentException("unknown hand: $name");
}}

/**
 * Gives 1 if $first wins, 0 for a draw, and -1 if $second wins.
 *
 * @throws \InvalidArgumentException If either is not the exact name of one of HANDS.
 */
function judge(string $first, string $second): int
{{
    return {entry}(judge_code_of($first), judge_code_of($second));
}}
)";

std::string php_name(std::string_view name) {
    std::string literal = "\"";
    while (!name.empty()) {
        const CodePoint next = first_code_point(name);
        if (is_control(next.value) || is_invisible(next.value)) {
            literal += fmt::format("\\u{{{:x}}}", std::uint32_t{next.value});
        } else {
            literal += next.value == '"' || next.value == '\\' || next.value == '$' ? "\\" : "";
            literal += name.substr(0, next.size);
        }
        name.remove_prefix(next.size);
    }
    return literal + '"';
}

}  // namespace

std::string write_php(const Game& game) {
    const Logic logic =
        logic_of(game, {.first_word = "judge",
                        .array_case = LetterCase::upper_snake,
                        .sigil = "$",
                        .function = "function {name}(int $a, int $b): int\n{{\n{body}}}\n",
                        .numbers = "const {name} = [\n{items}];\n",
                        .strings = "const {name} = [\n{items}];\n",
                        .let = "{name} = {value};\n",
                        .equals = "===",
                        .quotient = "intdiv({value}, {divisor})",
                        .byte = "ord({text}[{at}])"});
    const auto names = each(game.names, php_name);
    std::string numbers;
    for (std::size_t hand = 0; hand < names.size(); ++hand) {
        numbers += fmt::format("    {} => {},\n", names[hand], game.numbers[hand]);
    }
    return fmt::format(php_file, arg("heading", heading(game, "//")), arg("names", filled(names)),
                       arg("numbers", numbers), arg("definitions", logic.definitions),
                       arg("entry", logic.entry));
}

}  // namespace janken::emit
