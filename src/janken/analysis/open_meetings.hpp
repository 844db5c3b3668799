// What a draft leaves undecided. Its table reads as a draw there, so records need correcting.
#pragma once

#include <array>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

struct OpenMeetings {
    std::size_t count = 0;
    std::vector<HandPair> listed;  ///< The first `most_listed_pairs` of them.
    /// By seat and hand: how many of the draws in its `HandRecord` are in fact open.
    std::array<std::vector<std::size_t>, 2> by_hand;
};

OpenMeetings open_meetings(const Ruleset& ruleset);

/// Whether different hands draw in a cell that is decided.
bool has_decided_draw(const Ruleset& ruleset);

}  // namespace janken
