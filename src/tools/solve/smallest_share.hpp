// Whether best play uses every hand, exactly, and quickly enough to ask of thousands of games.
#pragma once

#include <cstdint>

#include "janken/model/relation.hpp"

namespace janken {

struct SmallestShare {
    double share = 0;        ///< Zero exactly when some hand is never played.
    bool is_largest = true;  ///< No other equilibrium has a larger one.
    std::uint64_t work = 0;  ///< What the answer took: roughly nanoseconds, but always the same.
};

/// For a game of up to `most_solved_hands`.
SmallestShare smallest_share(const Relation& relation);

}  // namespace janken
