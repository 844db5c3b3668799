// The fewest wins to turn round so that no cycle is left (a minimum feedback arc set).
#pragma once

#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// The most hands in a group on a cycle for which the fewest reversals are always found.
constexpr std::size_t most_exactly_ranked = 12;

struct Reversals {
    std::vector<HandPair> wins;  ///< Winner first. Turning them all round ends every cycle.
    bool is_fewest = true;       ///< Whether it is proved that no fewer would do.
};

/// Among equally few, it prefers the wins of later hands over earlier ones.
Reversals fewest_reversals(const Relation& relation);

}  // namespace janken
