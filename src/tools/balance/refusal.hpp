// Why a game cannot be made fair, at the lines that cause it, and what would work.
#pragma once

#include <optional>
#include <span>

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

/// A note at the property under `expect`, if it is there.
std::vector<Note> expectation_note(const Loaded& file, Property property);

/// The ways out as one piece of advice.
Message either(std::span<const Message> ways);

Refusal too_large_an_answer(const std::string& reason);

}  // namespace janken
