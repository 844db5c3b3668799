// What `balance` did, or why it could not, in words.
#pragma once

#include <string>
#include <vector>

#include "io/palette.hpp"
#include "tools/balance/balancing.hpp"

namespace janken {

/// "+ a beats b" for a gap, "~ a beats b (was: b beats a)" for another pair, and
/// "~ a against b: 2 (was: 1)" for an entry of a chart.
std::vector<std::string> describe_changes(const Balanced& balanced);

/// A line for each change, or else a table of the factors; and a note if compounds were ignored.
std::string tell_changes(const Balanced& balanced, Palette palette);

/// What is done with the balanced ruleset.
enum class AnswerUse { printed, checked, written };

/// "balanced: 16 gaps settled, 1 pair changed in 2 steps".
std::string tell_outcome(const Balanced& balanced, Goal goal, AnswerUse use);

/// A line or two for each thing that `check` will warn of in the answer.
std::string tell_warnings(const Balanced& balanced);

std::string render_refusal(const Refusal& refusal, Palette palette = {});

}  // namespace janken
