// Balancing as a minimum-cost flow. A hand's wins less its losses are its supply, and a unit that
// flows from a to b moves their pair one step in b's favour.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// The results that a pair may have, from a's side.
struct Leeway {
    HandId a;
    HandId b;
    Outcome start;
    Outcome least = Outcome::loss;
    Outcome most = Outcome::win;
    std::int32_t cost = 0;  ///< Of each step away from `start`.
};

struct Flowed {
    Relation game;
    /// The balanced games that differ from `game` only within these are just the equally cheap
    /// ones. Each starts at its result in `game`.
    std::vector<Leeway> ties;
};

/// A cheapest balanced game that differs from `game` only in `pairs`. It is a basic solution: the
/// pairs that end at none of their three marks form no ring.
std::optional<Flowed> cheapest_balance(Relation game, std::span<const Leeway> pairs);

/// Where there is none: hands that together win more than they lose, whatever is done with `pairs`.
std::vector<HandId> too_strong_hands(Relation game, std::span<const Leeway> pairs);

}  // namespace janken
