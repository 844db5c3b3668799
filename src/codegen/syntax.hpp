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
    std::string_view gap = "\n";  ///< Separates two definitions.
    bool follows_gofmt = false;   ///< Lay out spaces and comments as gofmt does.

    std::string_view private_mark;  ///< The prefix of a private function's or array's name.
    std::string_view first_word;    ///< Starts each private name in a language with one scope.
    std::string_view scope;         ///< Qualifies a private name in the public functions.
    LetterCase function_case = LetterCase::snake;
    LetterCase array_case = LetterCase::snake;
    std::string_view sigil;  ///< The prefix of a variable: `$` in PHP.

    std::string_view integer = "int";
    std::string_view real = "double";
    std::string_view boolean = "bool";
    std::string_view text;
    std::string_view whole = ".0";  ///< The suffix of a real number that is whole.
    std::string_view code_suffix;   ///< The suffix of a hand's code.
    std::string_view yes = "true";
    std::string_view no = "false";
    std::string (*literal)(std::string_view) = double_quoted;

    /// A function of the integers a and b, with a {name}, a {result} type and a {body}. {unused} is
    /// "_" if the body uses neither parameter.
    std::string_view function;
    std::string_view array;                     ///< An array with a {name}, {type} and {items}.
    std::string_view pair = "{{{}, {}}}";       ///< An entry of a map.
    std::string_view row = "{{\n{items}}},\n";  ///< The labels or verbs of the language {key}.

    std::string_view let = "const int {name} = {value};\n";
    std::string_view when = "if ({test}) {{\n{body}}}\n";
    std::string_view result = "return {value};\n";
    std::string_view last = result;  ///< Returns a value at the end of a function.
    std::string_view unused;         ///< Silences the warning that a and b are unused.

    std::string_view choice = "{test} ? {yes} : {no}";  ///< Empty in a language without one.
    std::string_view equals = "==";
    std::string_view quotient = "{value} / {divisor}";
    std::string_view two_bits = "({value} >> ({place} * 2)) & 3";
    std::string_view to_real = "{}";

    /// In `element` and `byte`, {operand} is {at} with brackets round it where it needs them.
    std::string_view element = "{array}[{at}]";
    std::string_view byte = "{array}[{at}]";  ///< One byte of a string, as a number.

    std::string_view enumeration;  ///< Qualifies an enumerator: "Hand::".
    std::string_view position;     ///< Converts a variable that holds a hand to its position.

    std::size_t longest_text = 16'000;  ///< The longest string literal, in bytes.
};

}  // namespace janken::emit
