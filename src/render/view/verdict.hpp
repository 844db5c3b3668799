// A judged throw, as its renderers take it.
#pragma once

#include <vector>

#include "janken/model/points.hpp"
#include "janken/model/relation.hpp"

namespace janken {

struct Verdict {
    std::vector<HandId> hands;         ///< By player.
    std::vector<std::size_t> winners;  ///< Players from 0, ascending; none for a draw.
    std::vector<Points> points;        ///< By player, in a game with points or a chart.
    std::vector<HandPair> meetings;  ///< The first cells that a rule decided, in the order thrown.
    std::size_t meeting_count = 0;
};

}  // namespace janken
