// Best play in floating point, for charts that are too many to solve exactly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace janken {

/// An equilibrium of a game without sides, in which `gain(a, b)` is `-gain(b, a)`. Nothing verifies
/// it. A hand that is not played has exactly 0, and of several equilibria it is one in the middle.
std::vector<double> approximate_shares(
    std::size_t size, const std::function<std::int64_t(std::size_t, std::size_t)>& gain);

}  // namespace janken
