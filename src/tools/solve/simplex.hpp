// The simplex method on whole numbers. Floating point is not enough: the weights of a nested game
// are powers of 1/3, and rounding then picks the wrong corner.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tools/solve/integer.hpp"

namespace janken {

/// factors · x <= bound, where the bound is not negative, so that x = 0 is a place to start.
struct Constraint {
    std::vector<std::int64_t> factors;
    int bound = 0;
};

/// An x >= 0 that maximises objective · x, multiplied by a positive number that makes it whole.
/// The maximum must exist. `on_pivot` is told how many steps have been taken.
std::vector<Integer> maximise(const std::vector<int>& objective,
                              const std::vector<Constraint>& constraints,
                              const std::function<void(std::size_t)>& on_pivot);

}  // namespace janken
