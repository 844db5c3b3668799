// `analyze`: whether a game is fair, and its best play.
#pragma once

#include <optional>

#include "tools/solve/game_report.hpp"

namespace janken {

struct AnalyzeRequest {
    std::optional<std::size_t> players;  ///< From 2 to `most_players_analysed`, for `draw_chance`.
    Progress progress = no_progress;
};

/// Throws a `Failure` if `players` people cannot play the game at once.
GameReport analyze(const Ruleset& ruleset, const AnalyzeRequest& request = {});

}  // namespace janken
