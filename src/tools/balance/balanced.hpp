// The nearest game in which every hand wins as often as it loses.
#pragma once

#include <optional>
#include <vector>

#include "tools/balance/puzzle.hpp"

namespace janken {

/// Exactly the fewest steps, and of those the fewest on pairs with verbs; then few draws.
std::optional<Relation> nearest_balanced(const Puzzle& puzzle, Dice& dice);

/// The same, and cyclic if the puzzle asks for that. No flow can, so where the nearest game falls
/// into groups that only draw with each other, this tries some wins between them.
Searched search_balanced(const Puzzle& puzzle, Dice& dice);

/// Why there is none, first: hands with an odd number of pairs that must have a winner.
std::vector<HandId> hands_that_need_a_draw(const Puzzle& puzzle);

/// And second: hands whose kept wins over the rest are more than the open pairs can make up for.
std::vector<HandId> hands_kept_too_strong(const Puzzle& puzzle);

}  // namespace janken
