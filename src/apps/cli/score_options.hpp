// The options of `score`, and how they are read.
#pragma once

#include <vector>

#include "apps/cli/command.hpp"
#include "tools/score/options.hpp"

namespace janken {

/// The options that say when a match is over.
std::vector<Flag> match_options();
std::optional<score::MatchRule> chosen_match_rule(const Arguments& arguments);

std::vector<Flag> score_option_list();

/// Throws a `Failure` at a value that is not of its option's form.
score::Options score_options(const Arguments& arguments, const Console& console);

}  // namespace janken
