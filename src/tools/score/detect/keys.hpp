// What JSON adds to the guessing of columns: keys come in any order, and lists in any length.
#pragma once

#include <span>

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// Throws a `Failure` if each row holds a list of rounds, as a list of games does.
void refuse_nested_rounds(std::span<const SampleRow> rows, const Layout& layout);

/// Seats `p1` before `p2`, each with the player's name. Throws a `Failure` if that leaves in doubt
/// whose name is whose.
void order_numbered_keys(Layout& layout);

/// Where a hand is in a list, makes the next place in that list one of the layout's `spares`.
void watch_lists(std::span<const SampleRow> rows, Layout& layout);

}  // namespace janken::score
