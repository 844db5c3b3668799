// A bare `40` among percentages means 4000%, which is seldom what was meant.
#pragma once

#include "janken/resolve/chart.hpp"

namespace janken {

/// Reports the bare numbers above 1 in a chart that is mostly percentages of at most 100%.
void report_mixed_scales(const Document& document, const Seats& seats, const Chart& chart,
                         const Reporter& reporter);

}  // namespace janken
