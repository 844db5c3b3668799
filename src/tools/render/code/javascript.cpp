#include "janken/text/quote.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

// A Map, as an object would answer to `__proto__` and `toString`.
constexpr std::string_view javascript_file = R"({heading}
// The number that stands for each hand.
const CODES = new Map([
{numbers}]);

/** @type {{readonly string[]}} */
export const HANDS = Object.freeze([...CODES.keys()]);

{definitions}
/** @param {{string}} name */
function codeOf(name) {{
  const code = CODES.get(name);
  if (code === undefined) {{
    throw new RangeError(`unknown hand: ${{String(name)}}`);
  }}
  return code;
}}

/**
 * @param {{string}} first One of HANDS.
 * @param {{string}} second One of HANDS.
 * @returns {{number}} 1 if first wins, 0 for a draw, -1 if second wins.
 * @throws {{RangeError}} If either is not the exact name of a hand.
 */
export function judge(first, second) {{
  return {entry}(codeOf(first), codeOf(second));
}}
)";

/// With no `<`, so that the module can stand inside a page's script element.
std::string javascript_name(const std::string& name) {
    return replace_each(double_quoted(name), "<", "\\x3c");
}

}  // namespace

std::string write_javascript(const Game& game) {
    const bool big = numbers_exceed(game, 53);
    const Syntax syntax{.indent = "  ",
                        .function_case = LetterCase::camel,
                        .array_case = LetterCase::upper_snake,
                        .type = big ? "bigint" : "number",
                        .suffix = big ? "n" : "",
                        .function =
                            "/** @type {{(a: {type}, b: {type}) => number}} */\n"
                            "function {name}(a, b) {{\n{body}}}\n",
                        .numbers = "const {name} = [\n{items}];\n",
                        .strings = "const {name} = [\n{items}];\n",
                        .let = "const {name} = {value};\n",
                        .equals = "===",
                        .quotient = big ? "{value} / {divisor}" : "Math.floor({value} / {divisor})",
                        .element = big ? "{array}[Number({at})]" : "{array}[{at}]",
                        .byte = "{text}.charCodeAt({at})"};
    const Logic logic = logic_of(game, syntax);
    std::string numbers;
    for (std::size_t hand = 0; hand < game.names.size(); ++hand) {
        numbers += fmt::format("  [{}, {}{}],\n", javascript_name(game.names[hand]),
                               game.numbers[hand], syntax.suffix);
    }
    return fmt::format(javascript_file, arg("heading", heading(game, "//")),
                       arg("numbers", numbers), arg("definitions", logic.definitions),
                       arg("entry", logic.entry));
}

}  // namespace janken::emit
