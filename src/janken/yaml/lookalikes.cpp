#include "janken/yaml/lookalikes.hpp"

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"

namespace janken {

std::string name_character(char32_t character) {
    std::string text;
    append_utf8(text, character);
    if (character < 0x80 && !is_control(character)) {
        return backquoted(text);
    }
    return fmt::format("{} (U+{:04X})", backquoted(text), std::uint32_t{character});
}

}  // namespace janken
