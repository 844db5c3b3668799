// An estimate's table of win rates as a poster.
#pragma once

#include <string>

#include "tools/estimate/estimate.hpp"

namespace janken {

/// One `<svg>` element, like that of `draw_svg`. It shows the 100 hands that have played most.
std::string estimate_svg(const estimate::Estimate& found);

}  // namespace janken
