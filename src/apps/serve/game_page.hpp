// The game: the last round, the score, and a form with a choice for each hand.
#pragma once

#include <optional>
#include <string>

#include "apps/serve/frame.hpp"
#include "apps/serve/scoreboard.hpp"
#include "tools/play/round.hpp"

namespace janken::web {

/// With neither a round nor an unknown hand, the game is yet to start.
struct Scene {
    Scoreboard board;
    std::optional<PlayedRound> round;
    std::optional<std::string> unknown;  ///< What was sent in place of a hand.
};

std::string game_page(const Visit& visit, const Scene& scene);

}  // namespace janken::web
