// How a language spells the few constructs that a judge needs. Most are fmt patterns, and the
// defaults are those of C.
#pragma once

#include <string>
#include <string_view>

#include "codegen/identifiers.hpp"
#include "janken/text/quote.hpp"

namespace janken::emit {

struct Syntax {
    std::string_view comment = "//";
    std::string_view indent = "    ";
    std::string_view gap = "\n";  ///< Between two definitions.
    bool follows_gofmt = false;   ///< Which has its own rules for spaces.

    std::string_view private_mark;  ///< Before the name of a function or an array.
    std::string_view first_word;    ///< Of such a name, where the whole program shares its scope.
    std::string_view scope;         ///< Before such a name, in the public functions.
    LetterCase function_case = LetterCase::snake;
    LetterCase array_case = LetterCase::snake;
    std::string_view sigil;  ///< Before a variable.

    std::string_view integer = "int";
    std::string_view real = "double";
    std::string_view boolean = "bool";
    std::string_view text;
    std::string_view type = integer;  ///< Of the formula's numbers.
    std::string_view suffix;          ///< After a number of that type.
    std::string_view whole = ".0";    ///< After a real number that is whole.
    std::string_view code_suffix;     ///< After a hand's code.
    std::string_view yes = "true";
    std::string_view no = "false";
    std::string (*literal)(std::string_view) = double_quoted;

    /// {name}, {result} and {body}, of a and b, two numbers of that {type}. Where the body needs
    /// neither, {unused} is "_".
    std::string_view function;
    std::string_view array;                     ///< {name} and {items}, of that {type}.
    std::string_view pair = "{{{}, {}}}";       ///< An entry of a map.
    std::string_view row = "{{\n{items}}},\n";  ///< The texts of one language, which is {key}.

    std::string_view let = "const {type} {name} = {value};\n";
    std::string_view when = "if ({test}) {{\n{body}}}\n";
    std::string_view result = "return {value};\n";
    std::string_view last = result;  ///< The same, at the end of a function.
    std::string_view unused;         ///< What tells the compiler that a and b are not needed.

    std::string_view choice = "{test} ? {yes} : {no}";  ///< Empty in a language without one.
    std::string_view equals = "==";
    std::string_view quotient = "{value} / {divisor}";
    std::string_view two_bits = "({value} >> ({place} * 2)) & 3";
    std::string_view to_real = "{}";
    std::string_view to_index = "{}";  ///< One of the formula's numbers, for an array.

    /// {operand} is {at} in brackets, if it needs them.
    std::string_view element = "{array}[{at}]";
    std::string_view byte = "{array}[{at}]";  ///< Of a text, as a number.

    std::string_view enumeration;  ///< Before an enumerator.
    std::string_view position;     ///< Of the hand in a variable.

    std::size_t longest_text = 16'000;  ///< Of a literal.
};

}  // namespace janken::emit
