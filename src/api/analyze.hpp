// `analyze`: whether a game is fair, its best play, and a designer's questions about it.
#pragma once

#include <optional>
#include <string>

#include "tools/solve/game_report.hpp"

namespace janken {

struct AnalyzeRequest {
    std::optional<std::size_t> players;  ///< From 2 to `most_players_analysed`, for `draw_chance`.
    std::optional<std::size_t> cycles;   ///< The most hands in a cycle of `cycle_list`.
    std::optional<std::size_t> cover;    ///< The number of hands in `cover`.
    std::optional<std::string> against;  ///< A field, as `read_field` takes it.
    Progress progress = no_progress;
};

/// The game to analyse for the option `pairs`: every two plain hands are also a compound.
/// Throws a `Failure` for a draft, a game without `combine`, or too many pairs.
Ruleset paired_game(const Ruleset& ruleset);

/// The game may be a draft. Throws a `Failure` for a question that does not fit the game.
GameReport analyze(const Ruleset& ruleset, const AnalyzeRequest& request = {});

}  // namespace janken
