// A visitor's score. It lives in hidden fields of the form, so it needs no cookie, no script and
// no memory on the server, and every tab has its own.
#pragma once

#include <cstdint>

#include "apps/serve/frame.hpp"
#include "apps/serve/request.hpp"
#include "tools/play/round.hpp"

namespace janken::web {

struct Scoreboard {
    PlayerScore score;
    std::uint64_t streak = 0;  ///< Wins since the last loss.
};

/// A field that is missing or no count reads as 0.
Scoreboard read_scoreboard(const Fields& form);

void record(Scoreboard& board, Outcome outcome);

/// The figures, and the fields that bring them back.
Html scoreboard_html(const Visit& visit, const Scoreboard& board);

}  // namespace janken::web
