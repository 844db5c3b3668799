// Where a visitor's game stands. It travels as fields, in a cookie and in the page's form, so the
// server remembers no visitor, and a throw whose answer never arrives counts for nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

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
    std::string digest;  ///< Of the rules of the last round.
    std::string ticket;  ///< Of the last throw or restart, which must not count again.

    void add(const PlayedRound& played);
};

/// A field that is missing or damaged reads as 0, and a round of other rules as none.
Standing read_standing(const Fields& fields, const ServedGame& game);

/// Their values need no escaping in a cookie.
std::vector<std::pair<std::string, std::string>> fields_of(const Standing& standing);

/// The field, if it is a digest or a ticket.
std::string token_in(const Fields& fields, const std::string& name);

/// Each form gets its own.
std::string new_ticket();

}  // namespace janken::web
