// All that `analyze` finds out about a game, as one plain value.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "janken/analysis/strength.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {

/// Three or more hands, with a chain of wins from each to every other.
struct CycleGroup {
    std::vector<HandId> hands;
    std::vector<HandId> example;  ///< A shortest cycle: each beats the next.
};

struct GameReport {
    std::vector<HandRecord> records;
    bool balanced = false;
    bool decisive = false;
    bool cyclic = false;  ///< One group holds every hand.
    std::vector<CycleGroup> groups;
    std::uint64_t three_cycles = 0;
    std::vector<Dominance> dominated;
    std::vector<std::vector<HandId>> twins;
    std::optional<Equilibrium> equilibrium;  ///< Absent where the game is too large.
};

GameReport game_report(const Relation& relation, const Progress& progress);

}  // namespace janken
