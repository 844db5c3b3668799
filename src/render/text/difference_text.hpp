// What `diff` tells a game's designer.
#pragma once

#include <iosfwd>

#include "io/palette.hpp"
#include "tools/diff/difference.hpp"

namespace janken {

/// Writes a line for each change as it goes, since there can be millions.
void write_difference_text(std::ostream& out, const Comparison& compared, Palette palette);

/// A note on the changes that only a strict comparison counts. Empty if there are none.
std::string mention_uncounted(const Comparison& compared);

}  // namespace janken
