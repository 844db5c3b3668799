#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

std::string write_rust(const Game& game) {
    // Variants are in ASCII: rustc warns of look-alike letters, and a module cannot turn that off.
    const auto variants =
        without_reserved(ascii_identifiers(game.names, LetterCase::pascal), "|Self|");
    Fields fields = fields_of(
        game,
        {.array_case = LetterCase::upper_snake,
         .integer = "i32",
         .real = "f64",
         .text = "&str",
         .literal = [](std::string_view text) { return quoted_with(text, braced_escape); },
         .function = "fn {name}({unused}a: i32, {unused}b: i32) -> {result} {{\n{body}}}\n",
         .array = "static {name}: &[{type}] = &[\n{items}];\n",
         .pair = "({}, {})",
         .row = "[\n{items}],\n",
         .let = "let {name} = {value};\n",
         .when = "if {test} {{\n{body}}}\n",
         .last = "{value}\n",
         .choice = "if {test} {{ {yes} }} else {{ {no} }}",
         .to_real = "f64::from({})",
         .element = "{array}[{operand} as usize]",
         .byte = "i32::from({array}.as_bytes()[{operand} as usize])",
         .enumeration = "Hand::",
         .position = "{} as i32"},
        variants);
    std::string lines;
    bool has_underscores = false;
    for (std::size_t hand = 0; hand < variants.size(); ++hand) {
        const std::string& name = game.names[hand];
        lines += variants[hand] + (is_ascii(name) ? ",\n" : ", // " + comment_text(name) + '\n');
        has_underscores = has_underscores || variants[hand].find('_', 1) != std::string::npos;
    }
    fields["variants"] = lines;
    fields["has_underscores"] = flag(has_underscores);
    fields["module"] = fill_template("rust_module.rs.in", fields);
    return fill_template("rust.rs.in", fields);
}

}  // namespace

const Target rust_target{
    .name = "rust",
    .other_names = {"rs"},
    .file_name = "game.rs",
    .keywords =
        "|Self|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|"
        "extern|false|final|fn|for|gen|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|"
        "pub|ref|return|self|static|struct|super|trait|true|try|type|typeof|unsafe|unsized|use|"
        "virtual|where|while|yield|",
    .write = write_rust};

}  // namespace janken::emit
