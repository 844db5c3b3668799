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
    std::string_view language;  ///< The labels' language; empty for the hands' names.
    std::size_t columns = 100;
    Palette palette;
};

}  // namespace janken

namespace janken::emit {

/// The lines of a text, without their line ends. An empty text has none.
std::vector<std::string_view> lines_of(std::string_view text);

/// The text made printable, with each run of spaces and line ends as one space.
std::string one_line(std::string_view text);

}  // namespace janken::emit
