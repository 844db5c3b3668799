// The rounds that were given to `judge`, and what they add up to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/palette.hpp"
#include "render/view/verdict.hpp"

namespace janken {

struct RoundView {
    Verdict verdict;                   ///< Among those who played.
    std::vector<std::size_t> players;  ///< Their positions among all the players.
};

/// One match, or all the rounds if no rule ends a match.
struct MatchView {
    std::uint64_t rounds = 0;
    std::vector<std::uint64_t> wins;
    std::vector<PointTotal> points;   ///< Empty in a game without numbers.
    std::vector<std::size_t> places;  ///< Empty except in an elimination.
    std::optional<bool> is_finished;  ///< Nothing if no rule ends a match.
    std::optional<std::size_t> winner;
};

struct SeriesView {
    std::vector<std::string> players;  ///< Their names, or none.
    std::vector<RoundView> rounds;
    std::vector<MatchView> matches;  ///< They take the rounds in order. Any that remain came late.
};

/// A line for each round, and after a match's last round, its score and its winner.
std::string render_series(const Ruleset& ruleset, const SeriesView& series, const Locale& locale,
                          Palette palette);

}  // namespace janken
