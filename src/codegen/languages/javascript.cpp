// JavaScript and TypeScript, which differ only in where the types stand.
#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

/// A string literal with no `<`, so that the module can stand inside a page's script element.
std::string script_string(std::string_view text) {
    return replace_each(double_quoted(text), "<", "\\x3c");
}

std::string write_script(const Game& game, bool is_typed) {
    Syntax syntax{.indent = "  ",
                  .function_case = LetterCase::camel,
                  .array_case = LetterCase::upper_snake,
                  .integer = "number",
                  .real = "number",
                  .boolean = "boolean",
                  .text = "string",
                  .whole = "",
                  .code_suffix = has_huge_codes(game) ? "n" : "",
                  .literal = script_string,
                  .function =
                      "/** @type {{(a: number, b: number) => {result}}} */\n"
                      "function {name}(a, b) {{\n{body}}}\n",
                  .array = "const {name} = [\n{items}];\n",
                  .pair = "[{}, {}]",
                  .row = "[\n{items}],\n",
                  .let = "const {name} = {value};\n",
                  .equals = "===",
                  .quotient = "Math.floor({value} / {divisor})",
                  .byte = "{array}.charCodeAt({at})",
                  .position = "positionOf({})"};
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
    return fill_template("javascript.js.in", fields);
}

}  // namespace

const Target javascript_target{.name = "js",
                               .other_names = {"javascript"},
                               .file_name = "game.mjs",
                               .has_namespaces = false,
                               .write = [](const Game& game) { return write_script(game, false); }};

const Target typescript_target{.name = "ts",
                               .other_names = {"typescript"},
                               .file_name = "game.ts",
                               .has_namespaces = false,
                               .write = [](const Game& game) { return write_script(game, true); }};

}  // namespace janken::emit
