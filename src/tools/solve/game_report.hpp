// All that `analyze` finds out about a game, as one plain value.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "janken/analysis/cover.hpp"
#include "janken/analysis/cycle_list.hpp"
#include "janken/analysis/open_meetings.hpp"
#include "janken/analysis/strength.hpp"
#include "tools/solve/equilibrium.hpp"
#include "tools/solve/field.hpp"

namespace janken {

/// Three or more hands, with a chain of wins from each to every other.
struct CycleGroup {
    std::vector<HandId> hands;
    std::vector<HandId> example;  ///< A shortest cycle: each beats the next.
};

struct Cycles {
    bool cyclic = false;  ///< Whether one group holds every hand.
    std::vector<CycleGroup> groups;
    std::uint64_t three_cycles = 0;
};

/// The findings about the hands that one player may throw.
struct SeatReport {
    std::vector<HandRecord> records;  ///< By hand.
    std::vector<Dominance> dominated;
    std::vector<std::vector<HandId>> twins;
};

constexpr std::size_t most_players_analysed = 1000;

/// How often a throw has no winner, when each player throws every hand equally often.
struct DrawChance {
    std::size_t players = 2;
    double chance = 0;
    std::size_t samples = 0;  ///< The number of seeded throws behind an estimate; 0 if it is exact.
};

/// With more than two players, the game must be one that a group can play.
DrawChance draw_chance(const Ruleset& ruleset, std::size_t players,
                       const Progress& progress = no_progress);

struct HandValue {
    HandId hand;
    Fraction value;
};

/// How each hand of the first player does against a field of the second's, best first: in a chart
/// its mean entry, and otherwise its mean difference in points.
std::vector<HandValue> values_against(const Ruleset& ruleset, const Field& field);

/// The report of a draft has only what its decided cells prove: records and cycles.
struct GameReport {
    std::vector<SeatReport> seats;  ///< One, or with sides two.
    OpenMeetings open;
    std::optional<bool> decisive;      ///< Absent in a draft without draws.
    std::optional<bool> balanced;      ///< Absent in a game with sides, and in a draft.
    std::optional<Cycles> cycles;      ///< Absent in a game with sides.
    std::optional<Solution> solution;  ///< Absent in a draft, and where the game is too large.

    // Each of these is present if it was asked for.
    std::optional<CycleList> cycle_list;
    std::optional<Cover> cover;
    std::optional<std::vector<HandValue>> against;
    std::optional<DrawChance> draw_chance;

    bool is_draft() const { return open.count > 0; }
};

GameReport game_report(const Ruleset& ruleset, const Progress& progress = no_progress);

}  // namespace janken
