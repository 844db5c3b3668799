// One hand of a diagram: its label on a disc or a pill of its own colour.
#pragma once

#include <string_view>
#include <vector>

#include "render/svg/picture.hpp"

namespace janken::emit {

/// A hand in both its shapes. Each shape has one size for all the hands of a game.
struct HandFigure {
    std::string_view fill;
    Figure disc;  ///< For a ring.
    Figure pill;  ///< For a column.
};

/// By hand. The colours go round in the order of `hands`, which are all of them.
std::vector<HandFigure> hand_figures(const Table& table, std::span<const HandId> hands);

}  // namespace janken::emit
