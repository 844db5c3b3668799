// A round between a player and the computer, and the score that rounds add up to.
#pragma once

#include <array>
#include <cstdint>

#include "janken/model/matchups.hpp"

namespace janken {

struct PlayedRound {
    HandId player;
    HandId computer;
    Outcome outcome;   ///< The result for the player.
    PointPair points;  ///< The player's, then the computer's.
    Seat seat;         ///< The player's seat.

    /// The hands in the order of the table, with the first side's first.
    HandPair by_seat() const {
        return seat == Seat::first ? HandPair(player, computer) : HandPair(computer, player);
    }
};

/// The player's side of the score.
struct PlayerScore {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;
    std::array<PointTotal, 2> points{};  ///< The player's, then the computer's.

    std::uint64_t rounds() const { return wins + losses + draws; }

    void add(Outcome outcome) {
        wins += outcome == Outcome::win ? 1 : 0;
        losses += outcome == Outcome::loss ? 1 : 0;
        draws += outcome == Outcome::draw ? 1 : 0;
    }

    void add(const PlayedRound& round) {
        add(round.outcome);
        points[0].add(round.points[0]);
        points[1].add(round.points[1]);
    }
};

}  // namespace janken
