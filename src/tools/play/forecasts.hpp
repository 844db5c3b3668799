// The predictors that `adaptive` and `expert` share. Each foretells a player's next hand from what
// followed the precedents in the history.
#pragma once

#include <vector>

#include "tools/play/history.hpp"
#include "tools/play/payoffs.hpp"
#include "tools/play/vectors.hpp"

namespace janken {

/// `adaptive` uses this many predictors from the start of the list, and `expert` uses all.
constexpr std::size_t basic_predictors = 11;
constexpr std::size_t all_predictors = 58;

/// Each forecast is answered at this many depths of "but they know that I know".
constexpr std::size_t second_guesses = 3;

/// For each player, a row for each predictor. A row holds the weight of the precedents that speak
/// for each of that player's hands, in the order of their side.
struct Forecasts {
    Matrix of_player;
    Matrix of_computer;
};

/// Runs the first `predictors` of the list on a history that holds at least one round. `payoffs`
/// are the computer's.
Forecasts forecast(const Payoffs& payoffs, const History& history, std::size_t predictors);

}  // namespace janken
