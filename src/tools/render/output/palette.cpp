#include "tools/render/output/palette.hpp"

#include <array>

#include <fmt/format.h>

namespace janken {

std::string Palette::operator()(Ink ink, std::string_view text) const {
    constexpr std::array codes{"1", "2", "1;31", "1;32", "1;33", "1;34", "1;36"};
    if (!colour || text.empty()) {
        return std::string(text);
    }
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(ink)), text);
}

}  // namespace janken
