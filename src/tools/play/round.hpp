// A round between a player and the computer, and the score that rounds add up to.
#pragma once

#include <cstdint>

#include "janken/hand.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {

struct PlayedRound {
    HandId player;
    HandId computer;
    Outcome outcome;  ///< For the player.
};

/// The player's side of the score.
struct PlayerScore {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    std::uint64_t rounds() const { return wins + losses + draws; }

    void add(Outcome outcome) {
        wins += outcome == Outcome::win ? 1 : 0;
        losses += outcome == Outcome::loss ? 1 : 0;
        draws += outcome == Outcome::draw ? 1 : 0;
    }
};

}  // namespace janken
