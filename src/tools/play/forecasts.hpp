// What `expert` expects of both players, by each of its predictors.
#pragma once

#include <vector>

#include "tools/play/habits.hpp"
#include "tools/play/payoffs.hpp"
#include "tools/play/vectors.hpp"

namespace janken {

/// Foretells one player's next hand from the precedents in a history.
class Forecaster {
public:
    /// `payoffs` are those of the player whose moves are `subject`.
    Forecaster(const Payoffs& payoffs, Move PastRound::*subject);

    /// A row for each predictor: the precedents that speak for each of the player's hands, in the
    /// order of their side. The history must hold a round.
    Matrix forecasts(const History& history) const;

    std::size_t position_of(HandId hand) const { return positions_[index(hand)]; }

private:
    Payoffs payoffs_;
    Move PastRound::*subject_;
    std::vector<std::size_t> positions_;  ///< By hand.
};

}  // namespace janken
