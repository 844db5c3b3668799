// Where a visitor's game stands. Its only home is a cookie, so the server remembers no visitor, and
// a throw has counted exactly if the browser has taken the cookie of its answer.
#pragma once

#include <optional>
#include <string>

#include "apps/serve/request.hpp"
#include "apps/serve/served_game.hpp"

namespace janken::web {

struct Scoreboard {
    PlayerScore score;
    std::uint64_t streak = 0;  ///< Wins in a row.
};

struct Standing {
    Scoreboard board;
    Scoreboard cleared;  ///< What starting again took away, until the next round.
    std::optional<PlayedRound> round;
    std::string digest;  ///< The digest of the rules in the last round.
    /// It grows with every change. A form carries the turn at which it was drawn, and is spent once
    /// that has passed.
    std::uint64_t turn = 0;

    void add(const PlayedRound& played);
};

/// A field that is missing or damaged reads as 0, and a round of other rules as none.
Standing read_standing(std::string_view cookie, const ServedGame& game);

std::string cookie_of(const Standing& standing);

/// A field's value if it has the form of a digest, and otherwise an empty text.
std::string digest_in(const Fields& fields, const std::string& name);

/// A field's value if it is a whole number above 0, and otherwise 0.
std::uint64_t count_in(const Fields& fields, const std::string& name);

}  // namespace janken::web
