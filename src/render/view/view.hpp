// What the formats of `show` are given, and the pieces of text that they share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/palette.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

/// A game, finished or not, and how it is to be shown.
struct View {
    const Ruleset& ruleset;
    std::string_view language;  ///< Of the hands' labels, if any.
    std::size_t columns = 100;
    Palette palette;
};

}  // namespace janken

namespace janken::emit {

/// Without their line ends; none for an empty text.
std::vector<std::string_view> lines_of(std::string_view text);

/// Printable, and with each run of spaces and line ends as one space.
std::string one_line(std::string_view text);

}  // namespace janken::emit
