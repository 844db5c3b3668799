// `play` and `serve`: a game against the computer, a round at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "janken/model/ruleset.hpp"
#include "tools/play/opponent.hpp"

namespace janken {

struct PlayRequest {
    Strategy strategy = Strategy::random;
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> goal;  ///< The wins that take the match, if it is one.
    Seat seat = Seat::first;            ///< The player's seat.
    std::optional<Points> goal_points;  ///< The points that take it, in place of `goal`.
};

struct Session {
    const Ruleset* ruleset;
    Seat seat;  ///< The player's seat.
    Computer computer;
    std::optional<std::uint64_t> goal;
    std::optional<Points> goal_points;
    PlayerScore score;

    /// Whether the player has won or lost the match. Nothing while it is open, or if there is none.
    std::optional<Outcome> result() const;
};

/// The seat of the side that is named, or else the first. Throws a `Failure` for an unknown side.
Seat seat_of_side(const Ruleset& ruleset, const std::optional<std::string>& side);

/// `ruleset` must outlive the session.
Session start_session(const Ruleset& ruleset, const PlayRequest& request);

/// Throws a `Failure` for a hand that is not on the player's side.
PlayedRound play_round(Session& session, HandId hand);

}  // namespace janken
