// Whether a game has one equilibrium or many. Cut the payoff matrix down to the hands that are
// played: the equilibrium is in its kernel, and is the only one exactly when nothing else is.
#pragma once

#include <optional>
#include <span>

#include "tools/solve/equilibrium.hpp"

namespace janken {

/// `played` are all the hands that any equilibrium plays. An answer is proved; there is always one
/// up to `most_solved_hands`.
std::optional<bool> is_unique(const Relation& relation, std::span<const HandId> played,
                              const Progress& progress);

}  // namespace janken
