// Whose hand each column holds, which side it is on, and whose result the log records. Titles and
// cells decide where they can, and the order of the columns only where they say nothing.
#pragma once

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// Puts the layout's hands and players in the order of their seats, and fills in its `Seating`.
/// Throws a `Failure` with offers if the log can be seated in more than one way.
void decide_seats(Layout& layout, SampleRows rounds, const Rules& rules, EarlierSeats& earlier);

}  // namespace janken::score
