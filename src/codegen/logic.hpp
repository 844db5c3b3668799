// Who wins: the private functions and arrays that decide between two hands.
#pragma once

#include <string>
#include <string_view>

#include "codegen/game.hpp"
#include "codegen/writer.hpp"

namespace janken::emit {

/// Up to this many hands, a table is written for people to read.
constexpr std::size_t largest_plain_table = 64;

struct Logic {
    std::string entry;    ///< The function that judges two numbers.
    std::string numbers;  ///< The array of numbers by position, if there is one.

    /// An expression for the number of the hand at `position`, from outside `scope`.
    std::string number_at(const Writer& out, std::string_view position,
                          std::string_view scope = "") const;

    /// An expression for the result of the hands at the positions a and b.
    std::string result(const Writer& out) const;
};

/// Unless `has_positions`, the file leads from a name straight to its number.
Logic define_logic(Writer& out, const Game& game, bool has_positions);

}  // namespace janken::emit
