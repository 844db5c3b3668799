// The smallest share in a game's equilibrium, which tells whether best play uses every hand. The
// test is exact, and quick enough for a search to ask it of thousands of games.
#pragma once

#include <cstdint>

#include "janken/model/relation.hpp"

namespace janken {

struct SmallestShare {
    double share = 0;        ///< Zero exactly when some hand is never played.
    bool is_largest = true;  ///< Whether it is proved that no equilibrium has a larger one.
    std::uint64_t work = 0;  ///< The counted cost of the answer, roughly in nanoseconds.
};

/// The game may have up to `most_solved_hands`.
SmallestShare smallest_share(const Relation& relation);

}  // namespace janken
