#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

/// Godot's strings cannot hold a NUL.
std::string gdscript_escape(char32_t code_point) {
    return fmt::format("\\u{:04x}", code_point == 0 ? 0xFFFDU : std::uint32_t{code_point});
}

std::string write_gdscript(const Game& game) {
    return fill_template(
        "gdscript.gd.in",
        fields_of(
            game,
            {.comment = "#",
             .indent = "\t",
             .gap = "\n\n",
             .private_mark = "_",
             .array_case = LetterCase::upper_snake,
             .real = "float",
             .literal = [](std::string_view text) { return quoted_with(text, gdscript_escape); },
             .function = "static func {name}({unused}a: int, {unused}b: int) -> {result}:\n{body}",
             .array = "const {name} = [\n{items}]\n",
             .pair = "{}: {}",
             .row = "{key}: [\n{items}],\n",
             .let = "var {name}: int = {value}\n",
             .when = "if {test}:\n{body}",
             .result = "return {value}\n",
             .choice = "{yes} if {test} else {no}",
             // Godot warns of dividing two integers.
             .quotient = "int({value} / {divisor}.0)",
             .to_real = "float({})",
             .byte = "_byte({array}, {at})",
             .enumeration = "Hand.",
             .position = "_position({})"},
            without_reserved(ascii_identifiers(game.names, LetterCase::upper_snake),
                             "|AABB|INF|NAN|PI|RID|TAU|")));
}

}  // namespace

const Target gdscript_target{
    .name = "gdscript",
    .other_names = {"gd"},
    .file_name = "game.gd",
    .keywords =
        "|Hand|INF|NAN|PI|TAU|and|as|assert|await|bool|break|breakpoint|class|class_name|const|"
        "continue|elif|else|enum|export|extends|false|float|for|func|if|in|int|is|master|"
        "mastersync|match|namespace|not|null|onready|or|pass|preload|puppet|puppetsync|remote|"
        "remotesync|"
        "return|self|setget|signal|slave|static|super|sync|tool|trait|true|var|void|when|while|"
        "yield|",
    .write = write_gdscript};

}  // namespace janken::emit
