#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/prose.hpp"

namespace janken::emit {
namespace {

std::string write_go(const Game& game) {
    // With `Hand` in front, every constant is exported, and none is the name of a function.
    auto constants = each(distinct_identifiers(game.names, LetterCase::pascal),
                          [](const std::string& word) { return "Hand" + word; });
    Fields fields = fields_of(game,
                              {.indent = "\t",
                               .follows_gofmt = true,
                               .function_case = LetterCase::camel,
                               .array_case = LetterCase::camel,
                               .real = "float64",
                               .text = "string",
                               .function = "func {name}(a, b int) {result} {{\n{body}}}\n",
                               .array = "var {name} = [...]{type}{{\n{items}}}\n",
                               .row = "{key}: {{\n{items}}},\n",
                               .let = "{name} := {value}\n",
                               .when = "if {test} {{\n{body}}}\n",
                               .result = "return {value}\n",
                               .choice = "",
                               .to_real = "float64({})",
                               .byte = "int({array}[{at}])",
                               .position = "positionOf({})"},
                              constants);
    constants.front() += " Hand = iota";
    fields["constants"] = join(constants, "\n");
    fields["namespace"] = game.name_space.empty() ? "rules" : game.name_space;
    return fill_template("go.go.in", fields);
}

}  // namespace

const Target go_target{
    .name = "go",
    .other_names = {"golang"},
    .file_name = "rules.go",
    .keywords =
        "|break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|"
        "import|interface|map|package|range|return|select|struct|switch|type|var|",
    .write = write_go};

}  // namespace janken::emit
