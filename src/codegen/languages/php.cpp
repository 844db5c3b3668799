#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

std::string write_php(const Game& game) {
    return fill_template(
        "php.php.in",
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
             .position = "judge_position_of({})"}));
}

}  // namespace

const Target php_target{.name = "php",
                        .file_name = "game.php",
                        .separator = "\\",
                        .keywords = "|namespace|Namespace|NAMESPACE|",
                        .write = write_php};

}  // namespace janken::emit
