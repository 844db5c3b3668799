#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

/// Lua 5.1 has escapes only for bytes.
std::string lua_escape(char32_t code_point) {
    std::string bytes;
    append_utf8(bytes, code_point);
    std::string escaped;
    for (const char byte : bytes) {
        escaped += fmt::format("\\{:03}", static_cast<unsigned char>(byte));
    }
    return escaped;
}

std::string write_lua(const Game& game) {
    return fill_template(
        "lua.lua.in",
        fields_of(game,
                  {.comment = "--",
                   .private_mark = "rules.",
                   .array_case = LetterCase::upper_snake,
                   .whole = "",
                   .literal = [](std::string_view text) { return quoted_with(text, lua_escape); },
                   .function = "function {name}({unused}a, {unused}b)\n{body}end\n",
                   .array = "{name} = {{\n{items}}}\n",
                   .pair = "[{}] = {}",
                   .row = "[{key}] = {{\n{items}}},\n",
                   .let = "local {name} = {value}\n",
                   .when = "if {test} then\n{body}end\n",
                   .result = "return {value}\n",
                   .choice = "{test} and {yes} or {no}",
                   .quotient = "math.floor({value} / {divisor})",
                   .two_bits = "math.floor({value} / 4 ^ ({place})) % 4",
                   .element = "{array}[{at} + 1]",
                   .byte = "{array}:byte({at} + 1)",
                   .position = "position({})"}));
}

}  // namespace

const Target lua_target{.name = "lua",
                        .other_names = {"luau"},
                        .file_name = "game.lua",
                        .has_namespaces = false,
                        .write = write_lua};

}  // namespace janken::emit
