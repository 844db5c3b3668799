// The searches for the nearest fair game, one for each goal.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/balance/search/puzzle.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

struct SearchResult {
    std::optional<Relation> game;
    bool proved = false;  ///< No game is better; or, if none was found, none exists.
};

/// The nearest game in which every hand wins as often as it loses. It has exactly the fewest steps,
/// then the fewest steps on pairs with verbs, and then few draws. It ignores `Puzzle::cyclic`.
std::optional<Relation> nearest_balanced(const Puzzle& puzzle, Dice& dice);

/// The nearest balanced game that is also cyclic, if the puzzle asks for that. A flow cannot
/// require it. So where the nearest game splits into groups that only draw with each other, this
/// tries every game if the open pairs are no more than six hands have, and otherwise some wins
/// between the groups.
SearchResult search_balanced(const Puzzle& puzzle, Dice& dice);

/// One reason why no balanced game exists: hands with an odd number of pairs that need a winner.
std::vector<HandId> hands_that_need_a_draw(const Puzzle& puzzle);

/// The other reason why no balanced game exists: hands whose kept wins over the rest are more than
/// the open pairs can make up for.
std::vector<HandId> hands_kept_too_strong(const Puzzle& puzzle);

/// The budget of `nearest_all_played`. Work is counted and not timed, so that the answer is the
/// same on every machine. A unit is roughly a nanosecond.
constexpr std::uint64_t usual_search_work = 5'000'000'000;

/// The nearest game in which best play uses every hand. It prefers the fewest steps, then the
/// fewest draws, then the largest smallest share, then the fewest steps on pairs with verbs. Every
/// game that it accepts has been solved exactly.
SearchResult nearest_all_played(const Puzzle& puzzle, Dice& dice, const Progress& progress,
                                std::uint64_t work = usual_search_work);

}  // namespace janken
