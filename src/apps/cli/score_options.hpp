// The options of `score`, and how they are read.
#pragma once

#include <vector>

#include "apps/cli/command.hpp"
#include "tools/score/options.hpp"

namespace janken {

std::vector<Flag> score_option_list();

/// Throws a `Failure` at a value that is not of its option's form.
score::Options score_options(const Arguments& arguments, const Console& console);

}  // namespace janken
