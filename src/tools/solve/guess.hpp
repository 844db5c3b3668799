// A quick guess at best play, in floating point. It can be wrong, so it only proposes.
#pragma once

#include <vector>

#include "tools/solve/progress.hpp"
#include "tools/solve/skew_matrix.hpp"

namespace janken {

/// A weight for each choice: above zero for those that some equilibrium seems to play, else zero.
std::vector<double> guess_weights(const SkewMatrix& game, const Progress& progress);

}  // namespace janken
