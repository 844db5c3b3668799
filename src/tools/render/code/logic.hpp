// The private part of a generated file: the functions and arrays that decide between two numbers.
// They are worked out here once, for every language.
#pragma once

#include <string>
#include <string_view>

#include "tools/render/code/game.hpp"
#include "tools/render/code/syntax.hpp"

namespace janken::emit {

struct Logic {
    std::string definitions;  ///< Each stands before its first use.
    std::string entry;        ///< The function that judges two numbers.
    std::string numbers;      ///< The array of numbers by position, if there is one.

    /// An expression for the number of the hand at `position`, from outside `scope`.
    std::string number_at(std::string_view position, std::string_view scope = "") const;
};

Logic logic_of(const Game& game, const Syntax& syntax);

}  // namespace janken::emit
