// The private functions and arrays of a generated file: who wins, the points, and the verbs.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "codegen/game.hpp"
#include "codegen/writer.hpp"

namespace janken::emit {

/// Up to this many hands, a table is written for people to read.
constexpr std::size_t largest_plain_table = 64;

/// The names of the definitions that decide who wins.
struct Logic {
    std::string entry;    ///< The function that judges two numbers.
    std::string numbers;  ///< The array of numbers by position. Empty if they are equal.

    /// An expression for the number of the hand at `position`. `scope` qualifies the array's name.
    std::string number_at(const Writer& out, std::string_view position,
                          std::string_view scope = "") const;

    /// An expression for the result of the hands at the positions a and b.
    std::string result(const Writer& out) const;
};

Logic define_logic(Writer& out, const Game& game);

/// For each seat, an expression for its points with the first hand at a and the second at b.
std::array<std::string, 2> define_points(Writer& out, const Game& game, const Logic& logic);

/// Defines the function that gives a cell's position in `Texts::verbs`, and returns its name.
std::string define_verb_at(Writer& out, const Game& game, const Logic& logic);

}  // namespace janken::emit
