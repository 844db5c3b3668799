// What `diff` tells a game's designer.
#pragma once

#include <iosfwd>

#include "tools/balance/difference.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

/// Lists every change, and writes as it goes, since there can be millions.
void write_difference_text(std::ostream& out, const Comparison& compared, Palette palette);

}  // namespace janken
