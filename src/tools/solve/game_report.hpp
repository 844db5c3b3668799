// All that `analyze` finds out about a game, as one plain value.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "janken/analysis/strength.hpp"
#include "tools/solve/draw_chance.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {

/// Three or more hands, with a chain of wins from each to every other.
struct CycleGroup {
    std::vector<HandId> hands;
    std::vector<HandId> example;  ///< A shortest cycle: each beats the next.
};

struct Cycles {
    bool cyclic = false;  ///< One group holds every hand.
    std::vector<CycleGroup> groups;
    std::uint64_t three_cycles = 0;
};

/// Of the hands that one player may throw.
struct SeatReport {
    std::vector<HandRecord> records;  ///< By hand.
    std::vector<Dominance> dominated;
    std::vector<std::vector<HandId>> twins;
};

struct GameReport {
    std::vector<SeatReport> seats;  ///< One, or with sides two.
    bool decisive = false;
    std::optional<bool> balanced;  ///< Absent with sides, as the next is.
    std::optional<Cycles> cycles;
    std::optional<Solution> solution;       ///< Absent where the game is too large.
    std::optional<DrawChance> draw_chance;  ///< If it was asked for.
};

GameReport game_report(const Ruleset& ruleset, const Progress& progress = no_progress);

}  // namespace janken
