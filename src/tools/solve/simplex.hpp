// The simplex method on whole numbers. Floating point is not enough: the weights of a nested game
// are powers of 1/3, and rounding then picks the wrong corner.
#pragma once

#include <functional>
#include <vector>

#include <gmpxx.h>

namespace janken {

/// factors · x <= bound, where the bound is not negative, so that x = 0 is a place to start.
struct Constraint {
    std::vector<int> factors;
    int bound = 0;
};

/// An x >= 0 that maximises objective · x, multiplied by a positive number that makes it whole.
/// The maximum must exist. `on_pivot` is told how many steps have been taken.
std::vector<mpz_class> maximise(const std::vector<int>& objective,
                                const std::vector<Constraint>& constraints,
                                const std::function<void(std::size_t)>& on_pivot);

/// One step of fraction-free elimination (Bareiss): `row` loses a multiple of `pivot_row` in every
/// column but `column`. Dividing by the previous pivot is exact, and keeps the numbers short.
void eliminate(std::vector<mpz_class>& row, const std::vector<mpz_class>& pivot_row,
               std::size_t column, const mpz_class& previous_pivot);

}  // namespace janken
