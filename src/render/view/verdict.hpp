// A judged throw, as its renderers take it.
#pragma once

#include <vector>

#include "janken/model/points.hpp"
#include "janken/model/relation.hpp"

namespace janken {

struct Verdict {
    std::vector<HandId> hands;         ///< Each player's hand.
    std::vector<std::size_t> winners;  ///< Players from 0, ascending; none for a draw.
    std::vector<Points> points;        ///< Each player's; empty in a game without numbers.
    std::vector<HandPair> meetings;  ///< The first cells that a rule decided, in the order thrown.
    std::size_t meeting_count = 0;   ///< All such cells, listed in `meetings` or not.
};

}  // namespace janken
