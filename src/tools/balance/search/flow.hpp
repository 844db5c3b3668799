// Balancing as a minimum-cost flow. A hand's wins less its losses are its supply, and a unit that
// flows from a to b moves their pair one step in b's favour.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// An open pair as an arc of the network: its result now, and the bounds within which a flow may
/// move it. Results are from a's side.
struct ArcBounds {
    HandId a;
    HandId b;
    Outcome start;
    Outcome least = Outcome::loss;
    Outcome most = Outcome::win;
    std::int32_t cost = 0;  ///< The cost of each step away from `start`.
};

struct FlowSolution {
    Relation game;
    /// The arcs of zero reduced cost, each starting at its result in `game`. A balanced game is as
    /// cheap as `game` exactly when it differs from it only within these bounds.
    std::vector<ArcBounds> ties;
};

/// A cheapest balanced game that differs from `game` only in `pairs`. It is a basic solution: the
/// arcs whose flow is strictly between their bounds form a forest.
std::optional<FlowSolution> cheapest_balance(Relation game, std::span<const ArcBounds> pairs);

/// The cut that proves that no balanced game exists: hands that together win more than they lose,
/// whatever is done with `pairs`. Empty if there is a balanced game.
std::vector<HandId> too_strong_hands(Relation game, std::span<const ArcBounds> pairs);

}  // namespace janken
