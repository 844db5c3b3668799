// The nearest game in which best play uses every hand. No flow gives that, so it is a search, and
// each game that it accepts has been solved exactly.
#pragma once

#include "tools/balance/puzzle.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

/// Work is counted and not timed, so that the answer is the same on every machine. A unit is
/// roughly a nanosecond.
constexpr std::uint64_t usual_search_work = 5'000'000'000;

/// Fewest steps, then fewest draws, then the largest smallest share, then fewest steps on verbs.
Searched nearest_all_played(const Puzzle& puzzle, Dice& dice, const Progress& progress,
                            std::uint64_t work = usual_search_work);

}  // namespace janken
