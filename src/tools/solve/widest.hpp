// With A the matrix of gains, a mix p is an equilibrium when no choice gains against it: Ap <= 0.
// If every choice is also either played or loses against p, then p plays every choice that any
// equilibrium does, and such a widest p always exists (Goldman and Tucker's theorem). It is the
// only equilibrium exactly when the kernel of A, cut down to the choices that are played, is one
// line.
#pragma once

#include <optional>
#include <vector>

#include "tools/solve/progress.hpp"
#include "tools/solve/skew_matrix.hpp"

namespace janken {

/// By choice, in whole numbers that are to be divided by the sum of the weights.
struct WholeMix {
    std::vector<Integer> weights;
    std::vector<Integer> returns;
    std::optional<bool> unique;
};

/// Both have checked their answer against every choice. The first always has one. The second solves
/// exactly for the choices that floating point proposes, and has nothing if they were wrong.
WholeMix widest_by_simplex(const SkewMatrix& game, const Progress& progress);
std::optional<WholeMix> widest_by_guess(const SkewMatrix& game, const Progress& progress);

/// Of a game in which some equilibrium plays every choice. An answer is proved.
std::optional<bool> has_one_equilibrium(const SkewMatrix& game, const Progress& progress);

}  // namespace janken
