// Which of two columns of hands is player 1's, where names say more than their order does.
#pragma once

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// For hands that were guessed. Adds the log's order to `seating`.
void seat_by_names(Layout& layout, const Options& options, Seating& seating);

}  // namespace janken::score
