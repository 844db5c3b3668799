// How far strengths and counters spread. The posterior is weighed on a logarithmic grid, which
// closes in on it for as long as it fills only a part of the grid.
#pragma once

#include <vector>

#include "tools/estimate/model/fit.hpp"
#include "tools/solve/progress.hpp"

namespace janken::estimate {

struct GridPoint {
    Spreads spreads;
    std::vector<double> strengths;  ///< The mode.
    double weight;                  ///< The weights add up to 1.
};

struct Posterior {
    std::vector<GridPoint> points;  ///< By rising spread of the counters.
    /// How much better a pure ranking explains the results than the whole model does.
    double odds_of_ranking;
};

Posterior weigh_spreads(const std::vector<Meeting>& meetings, std::size_t hands,
                        const Progress& progress);

}  // namespace janken::estimate
