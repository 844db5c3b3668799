// The safety net of the opponents that learn. Whoever follows a prediction can be predicted, so
// advice is paid for from a credit, which safe rounds slowly restore. Even a player who knows this
// code gains little more than a win for each twenty rounds.
#pragma once

#include <algorithm>

#include "tools/play/mix.hpp"
#include "tools/play/payoffs.hpp"

namespace janken {

/// Measures a gain in ordinary wins, so that one set of thresholds suits every game.
class PayoffScale {
public:
    PayoffScale(const Payoffs& payoffs, const Mix& safe);

    /// How many ordinary wins better than safe play the gain is.
    float operator()(double gain) const { return static_cast<float>((gain - par_) / stake_); }

private:
    double par_ = 0;    ///< What safe play is sure of: 0, unless one side is the stronger.
    double stake_ = 1;  ///< The median distance from the median cell, among cells that differ.
};

/// What the computer may still lose by following predictions, in ordinary wins.
class Credit {
public:
    bool allows_advice() const { return left_ > 0; }

    void add_advised_round(float earned) { left_ = std::min(left_ + earned, 16.0F); }
    void add_safe_round() { add_advised_round(1.0F / 20); }

private:
    float left_ = 8;
};

}  // namespace janken
