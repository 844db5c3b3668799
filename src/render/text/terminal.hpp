// A game's matrix for a terminal. As the hands grow in number, the columns are headed by names,
// then by the rows' numbers, and at last shrink to one cell each, in panels that fit the width.
// A game with sides or numbers keeps its names, and goes straight to panels.
#pragma once

#include "render/view/view.hpp"

namespace janken {

std::string draw_matrix(const View& view);

}  // namespace janken
