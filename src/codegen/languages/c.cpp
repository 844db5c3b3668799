#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

/// A NUL would end a C string, so it takes the two bytes of "modified UTF-8".
std::string c_string(std::string_view text) {
    return c_literal(replace_each(text, std::string(1, '\0'), "\xC0\x80"));
}

std::string write_c(const Game& game) {
    const std::string prefix = game.name_space.empty() ? "" : game.name_space + '_';
    const std::string capitals =
        prefix.empty() ? "" : identifier(prefix, LetterCase::upper_snake) + '_';
    Fields fields =
        fields_of(game,
                  {.private_mark = prefix,
                   .first_word = "judge",
                   .text = "char *const",
                   .literal = c_string,
                   .function = "static inline {result} {name}(int a, int b) {{\n{body}}}\n",
                   .array = "static const {type} {name}[] = {{\n{items}}};\n",
                   .unused = "(void)a;\n(void)b;\n",
                   .position = "(int){}",
                   .longest_text = 4000},
                  each(distinct_identifiers(game.names, LetterCase::upper_snake),
                       [&](const std::string& word) { return capitals + "HAND_" + word; }));
    fields["guard"] = identifier(fingerprint_of(fields), LetterCase::upper_snake);
    fields["p"] = prefix;
    fields["P"] = capitals;
    return fill_template("c.h.in", fields);
}

}  // namespace

const Target c_target{.name = "c", .file_name = "game.h", .separator = "_", .write = write_c};

}  // namespace janken::emit
