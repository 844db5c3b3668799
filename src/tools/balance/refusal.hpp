// Why a game cannot be made fair, at the lines that cause it, and what would work.
#pragma once

#include <optional>

#include "tools/balance/kept.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

/// The refusal for an obstacle that is plain before any search, if there is one.
std::optional<Refusal> early_refusal(const Loaded& file, const Kept& kept, const Puzzle& puzzle,
                                     Goal goal);

/// Explains why a search found no answer. The advice suggests the other goal, draws or one more
/// hand only if a search has found an answer that way.
Refusal explain_failure(const Loaded& file, const Kept& kept, const Puzzle& puzzle, Goal goal,
                        bool proved, const Progress& progress);

Refusal too_large_an_answer(const std::string& reason);

}  // namespace janken
