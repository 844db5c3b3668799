// The private part of a generated file: the functions and arrays that decide between two codes.
// They are worked out here once, for every language.
#pragma once

#include <string>
#include <string_view>

#include "tools/render/code/game.hpp"
#include "tools/render/code/syntax.hpp"

namespace janken::emit {

struct Logic {
    std::string definitions;  ///< Each stands before its first use.
    std::string entry;        ///< The function that judges two codes.
    std::string codes;        ///< The array of codes by position, if there is one.

    /// An expression for the code of the hand at `position`, from outside `scope`.
    std::string code_at(std::string_view position, std::string_view scope = "") const;
};

/// For a language that finds a hand's code by its name.
Logic logic_of_codes(const Game& game, const Syntax& syntax);

/// For one that has an enumeration: with an array of the codes, unless they are the positions.
Logic logic_of_positions(const Game& game, const Syntax& syntax);

}  // namespace janken::emit
