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

/// A mix, by choice, in whole numbers that are to be divided by the sum of the weights.
struct WholeMix {
    std::vector<Integer> weights;
    std::vector<Integer> returns;
    std::optional<bool> unique;
};

/// Always finds a widest equilibrium, and checks it against every choice.
WholeMix widest_by_simplex(const SkewMatrix& game, const Progress& progress);

/// A floating-point guess at a widest equilibrium, which may be wrong. A choice that seems never to
/// be played has the weight 0.
std::vector<double> guess_weights(const SkewMatrix& game, const Progress& progress);

/// Solves exactly for the choices that `guess_weights` proposes, and checks the answer against
/// every choice. Returns nothing if the guess was wrong.
std::optional<WholeMix> widest_by_guess(const SkewMatrix& game, const Progress& progress);

/// Whether the equilibrium is unique, in a game where some equilibrium plays every choice. Returns
/// nothing if neither answer could be proved.
std::optional<bool> has_one_equilibrium(const SkewMatrix& game, const Progress& progress);

}  // namespace janken
