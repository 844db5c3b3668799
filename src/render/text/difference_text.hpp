// What `diff` tells a game's designer.
#pragma once

#include <iosfwd>

#include "io/palette.hpp"
#include "tools/diff/difference.hpp"

namespace janken {

/// Lists every change, and writes as it goes, since there can be millions.
void write_difference_text(std::ostream& out, const Comparison& compared, Palette palette);

/// A note on what only `--strict` would have counted, or nothing.
std::string mention_uncounted(const Comparison& compared);

}  // namespace janken
