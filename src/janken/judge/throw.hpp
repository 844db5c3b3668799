// One throw of two or more players.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "janken/judge/judge.hpp"

namespace janken {

/// The winners' positions in `thrown`, from 0 and ascending; nothing for a draw. Among the
/// different hands thrown, a hand wins if every hand that leads to it by a chain of wins is also
/// led to by it (the Schwartz set). If they all win, the throw is a draw.
std::vector<std::size_t> winners_of(const Judge& compiled, std::span<const HandId> thrown);

/// Each thrown hand once, in the order in which they were first thrown.
std::vector<HandId> different_hands(std::span<const HandId> thrown);

}  // namespace janken
