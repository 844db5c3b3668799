// Why a game cannot be made fair, at the lines that cause it, and what would work.
#pragma once

#include <optional>

#include "tools/balance/draft.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

/// What stands in the way before anything is solved, if anything does.
std::optional<Refusal> refuse_at_once(const Draft& draft, const Kept& kept, const Puzzle& puzzle,
                                      Goal goal);

/// For a puzzle for which no answer was found. A goal, draws or one more hand is named as
/// a way out only once it has been tried.
Refusal explain_failure(const Draft& draft, const Kept& kept, const Puzzle& puzzle, Goal goal,
                        bool proved, const Progress& progress);

Refusal too_large_an_answer(const std::string& reason);

}  // namespace janken
