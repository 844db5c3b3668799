// Many rounds at once, from hands that nobody has checked yet. Either engine answers from its
// table, since one look-up is quicker than any formula with a division in it.
#pragma once

#include <span>

#include "janken/judge/judge.hpp"

namespace janken {

/// Throws `std::out_of_range` unless all of `hands` are hands of the judge's game.
void require_hands(const Judge& compiled, std::span<const HandId> hands);

/// Throws as `require_hands` does, and `std::invalid_argument` unless the two can meet.
void require_cell(const Judge& compiled, HandId first, HandId second);

/// Throws as `require_cell` does, and `std::invalid_argument` unless the three sizes are equal.
void judge_rounds(const Judge& compiled, std::span<const HandId> first,
                  std::span<const HandId> second, std::span<Outcome> outcomes);

}  // namespace janken
