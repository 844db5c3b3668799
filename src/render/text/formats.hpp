// The formats of `show` that are plain text. api/show.cpp has the table of all formats.
#pragma once

#include <string>

#include "render/view/view.hpp"

namespace janken {

/// A game's matrix for a terminal. As the hands grow in number, the columns are headed by names,
/// then by the rows' numbers, and at last shrink to one cell each, in panels that fit the width.
/// A game with sides or numbers keeps its names, and goes straight to panels.
std::string draw_matrix(const View& view);

/// What one hand beats, loses to and draws with, on each side that has it.
std::string write_hand(const View& view, HandId hand);

std::string write_csv(const View& view);
std::string write_markdown(const View& view);

/// Gambit's strategic game in its payoff form, as far as OpenSpiel reads it too.
std::string write_nfg(const View& view);

/// A graph for Graphviz. With sides, a hand has a node on each side that may play it.
std::string write_dot(const View& view);

}  // namespace janken
