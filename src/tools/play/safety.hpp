// The safety net of the opponents that learn. Whoever follows a prediction can be predicted, so
// advice is paid for from a credit, which safe rounds slowly restore. Even a player who knows this
// code gains little more than a win for each twenty rounds.
#pragma once

#include <cstdint>

#include "tools/play/mix.hpp"
#include "tools/play/payoffs.hpp"

namespace janken {

/// Measures a gain in ordinary wins, so that one set of thresholds suits every game.
class Yardstick {
public:
    Yardstick(const Payoffs& payoffs, const Mix& safe);

    /// How much better than safe play the gain is.
    double operator()(double gain) const { return (gain - par_) / stake_; }

    /// The same in fixed point, with `one_win` for 1.
    std::int64_t fixed(double gain) const;

    static constexpr std::int64_t one_win = 4096;

private:
    double par_ = 0;    ///< What safe play is sure of: 0, unless one side is the stronger.
    double stake_ = 1;  ///< How far a typical cell is from the middle one, if it differs.
};

class Credit {
public:
    bool allows_advice() const { return left_ > 0; }

    /// `earned` is in the yardstick's fixed point.
    void add_advised_round(std::int64_t earned);
    void add_safe_round();

private:
    std::int64_t left_ = 8 * Yardstick::one_win;
};

}  // namespace janken
