// The game: the last round, the score, and a form with a choice for each hand.
#pragma once

#include <optional>
#include <string>

#include "tools/play/round.hpp"
#include "tools/render/html/frame.hpp"

namespace janken::web {

/// It lives in hidden fields of the form, so it needs no cookie and no memory on the server.
struct Scoreboard {
    PlayerScore score;
    std::uint64_t streak = 0;  ///< Wins since the last loss.
};

/// With neither a round nor an unknown hand, the game is yet to start.
struct Scene {
    Scoreboard board;
    std::optional<PlayedRound> round;
    std::optional<std::string> unknown;  ///< What was sent in place of a hand.
};

std::string game_page(const Visit& visit, const Scene& scene);

}  // namespace janken::web
