#include "janken/text/quote.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view c_file = R"({heading}
#ifndef JANKEN_RULES_{fingerprint}_H
#define JANKEN_RULES_{fingerprint}_H

#include <stdbool.h>
#include <string.h>

enum hand {{
{enumerators}}};

enum {{ NUMBER_OF_HANDS = {count} }};

// By hand, in UTF-8.
static const char *const hand_names[NUMBER_OF_HANDS] = {{
{names}}};

// Sets *hand and gives true, if a hand has exactly that name.
static inline bool hand_from_name(const char *name, enum hand *hand) {{
    for (int i = 0; i < NUMBER_OF_HANDS; ++i) {{
        if (strcmp(name, hand_names[i]) == 0) {{
            *hand = (enum hand)i;
            return true;
        }}
    }}
    return false;
}}

{definitions}
// 1 if first wins, 0 for a draw, -1 if second wins.
static inline int judge(enum hand first, enum hand second) {{
    return {entry}({first}, {second});
}}

#endif
)";

/// A NUL would end the string, so it takes the two bytes of "modified UTF-8".
std::string c_name(const std::string& name) {
    return c_literal(replace_each(name, std::string(1, '\0'), "\xC0\x80"));
}

}  // namespace

std::string write_c(const Game& game) {
    const Logic logic =
        logic_of(game, {.has_enumeration = true,
                        .first_word = "judge",
                        .type = numbers_exceed(game, 31) ? "long long" : "int",
                        .function = "static inline int {name}({type} a, {type} b) {{\n{body}}}\n",
                        .numbers = "static const {type} {name}[] = {{\n{items}}};\n",
                        .strings = "static const char *const {name}[] = {{\n{items}}};\n",
                        .unused = "(void)a;\n(void)b;\n"});
    const auto enumerators = each(distinct_identifiers(game.names, LetterCase::upper_snake),
                                  [](const std::string& word) { return "HAND_" + word; });
    return fmt::format(c_file, arg("heading", heading(game, "//")),
                       arg("fingerprint", identifier(fingerprint(game), LetterCase::upper_snake)),
                       arg("enumerators", filled(enumerators)), arg("count", game.names.size()),
                       arg("names", filled(each(game.names, c_name))),
                       arg("definitions", logic.definitions), arg("entry", logic.entry),
                       arg("first", logic.number_at("(int)first")),
                       arg("second", logic.number_at("(int)second")));
}

}  // namespace janken::emit
