// Colour for a terminal, and none for anything else.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace janken {

enum class Ink { bold, dim, red, green, yellow, blue, cyan };

struct Palette {
    bool colour = false;

    std::string operator()(Ink ink, std::string_view text) const {
        constexpr std::array codes{"1", "2", "1;31", "1;32", "1;33", "1;34", "1;36"};
        const std::string code = codes.at(static_cast<std::size_t>(ink));
        return colour && !text.empty() ? "\x1b[" + code + "m" + std::string(text) + "\x1b[0m"
                                       : std::string(text);
    }
};

}  // namespace janken
