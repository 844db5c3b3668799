// Colour for a terminal, and none for anything else.
#pragma once

#include <string>
#include <string_view>

namespace janken {

enum class Ink { bold, dim, red, green, yellow, blue, cyan };

struct Palette {
    bool colour = false;

    std::string operator()(Ink ink, std::string_view text) const;
};

}  // namespace janken
