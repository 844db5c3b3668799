// The simplex method on whole numbers. Floating point is not enough: the weights of a nested game
// are powers of 1/3, and rounding then picks the wrong corner.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tools/solve/integer.hpp"

namespace janken {

/// The inequality factors · x <= bound. The bound is never negative, so x = 0 is feasible.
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
