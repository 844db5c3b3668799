// A game as a graph for Graphviz. With sides, a hand has a node on each side that may play it.
#pragma once

#include "render/view/view.hpp"

namespace janken {

std::string write_dot(const View& view);

}  // namespace janken
