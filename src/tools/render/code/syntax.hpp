// How a language spells the few constructs that a judge needs. Most are fmt patterns, and the
// defaults are those of C.
#pragma once

#include <string_view>

#include "tools/render/code/identifiers.hpp"

namespace janken::emit {

struct Syntax {
    bool has_enumeration = false;  ///< Otherwise a hand is its name, which leads to its number.
    std::string_view comment = "//";
    std::string_view indent = "    ";
    std::string_view gap = "\n";  ///< Between two definitions.

    std::string_view private_mark;  ///< Before the name of a function or an array.
    std::string_view first_word;    ///< Of such a name, where the whole program shares its scope.
    LetterCase function_case = LetterCase::snake;
    LetterCase array_case = LetterCase::snake;
    std::string_view sigil;  ///< Before a variable.

    std::string_view type;    ///< Of a number, which `function` and `let` can use as {type}.
    std::string_view suffix;  ///< After a number of that type.

    std::string_view function;  ///< {name} and {body}, of the two numbers a and b.
    std::string_view numbers;   ///< An array: {name} and {items}, of that {type}.
    std::string_view strings;   ///< An array: {name} and {items}.

    std::string_view let = "const {type} {name} = {value};\n";
    std::string_view when = "if ({test}) {{\n{body}}}\n";
    std::string_view result = "return {value};\n";
    std::string_view unused;  ///< What tells the compiler that a and b are not needed.

    std::string_view choice = "{test} ? {yes} : {no}";
    std::string_view equals = "==";
    std::string_view quotient = "{value} / {divisor}";
    std::string_view element = "{array}[{at}]";
    std::string_view byte = "{text}[{at}]";  ///< As a number.
};

}  // namespace janken::emit
