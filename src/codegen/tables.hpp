// What else a cell has: its points and its verb, as private functions of two positions.
#pragma once

#include <array>
#include <string>

#include "codegen/logic.hpp"

namespace janken::emit {

/// For each seat, an expression for its points with the first hand at a and the second at b.
std::array<std::string, 2> define_points(Writer& out, const Game& game, const Logic& logic);

/// The function that gives a cell's position among `Texts::verbs`.
std::string define_verb_at(Writer& out, const Game& game, const Logic& logic);

}  // namespace janken::emit
