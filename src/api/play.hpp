// `play` and `serve`: a game against the computer, a round at a time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "janken/model/ruleset.hpp"
#include "tools/play/opponent.hpp"

namespace janken {

struct PlayRequest {
    Strategy strategy = Strategy::random;
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> goal;  ///< The wins that take the match, if it is one.
};

struct Session {
    Computer computer;
    std::optional<std::uint64_t> goal;
    PlayerScore score;

    bool is_decided() const { return goal && std::max(score.wins, score.losses) >= *goal; }
};

/// `ruleset` must outlive the session.
Session start_session(const Ruleset& ruleset, const PlayRequest& request);

PlayedRound play_round(Session& session, HandId hand);

}  // namespace janken
