// Exact checks of best play that share no code with the solver.
#pragma once

#include <optional>
#include <vector>

#include <gmpxx.h>

#include "tools/solve/equilibrium.hpp"

namespace janken::test {

using Fractions = std::vector<mpq_class>;

/// Expects that neither seat can do better, that every hand is played or does strictly worse, and
/// that every figure given is true.
void check_solution(const Matchups& game, const Solution& solution);

/// Solves the game, and checks the solution.
Solution checked_solution(const Matchups& game);

/// The rank of a matrix, by Gaussian elimination.
std::size_t rank_of(std::vector<Fractions> rows);

}  // namespace janken::test
