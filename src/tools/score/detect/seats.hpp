// Which of two columns of hands is player 1's, where names say more than their order does.
#pragma once

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// For hands that were guessed. Adds the log's order to `seating`.
void seat_by_names(Layout& layout, const Options& options, Seating& seating);

/// Adds a warning where the log's names or the options suggest other seats than those in use.
void doubt_seats(Layout& layout, std::span<const SampleRow> rounds, const Options& options,
                 const Ruleset& ruleset);

}  // namespace janken::score
