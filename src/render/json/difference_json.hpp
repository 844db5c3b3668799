// What `diff` finds, as JSON.
#pragma once

#include <iosfwd>

#include "tools/diff/difference.hpp"

namespace janken {

/// Writes the changed cells as it goes, since there can be millions.
void write_difference_json(std::ostream& out, const Comparison& compared);

}  // namespace janken
