// How often a throw has no winner, when each player throws every hand alike.
#pragma once

#include <cstddef>

#include "janken/model/ruleset.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

constexpr std::size_t most_players_analysed = 1000;

struct DrawChance {
    std::size_t players = 2;
    double chance = 0;
    std::size_t samples = 0;  ///< The seeded throws behind an estimate; 0 where it is exact.
};

/// For more than two players, the game must be one that they can play.
DrawChance draw_chance(const Ruleset& ruleset, std::size_t players,
                       const Progress& progress = no_progress);

}  // namespace janken
