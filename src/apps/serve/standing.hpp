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
    std::string digest;  ///< The digest of the rules in the last round.
    std::string ticket;  ///< The last form's ticket, so that it does not count twice.

    void add(const PlayedRound& played);
};

/// A field that is missing or damaged reads as 0, and a round of other rules as none.
Standing read_standing(const Fields& fields, const ServedGame& game);

/// The standing as fields, whose values need no escaping in a cookie.
std::vector<std::pair<std::string, std::string>> fields_of(const Standing& standing);

/// A field's value if it has the form of a digest or a ticket, and otherwise an empty text.
std::string token_in(const Fields& fields, const std::string& name);

/// A ticket that no other form has had.
std::string new_ticket();

}  // namespace janken::web
