// For the commands that can report on a ruleset that has some errors.
#pragma once

#include "apps/cli/common.hpp"

namespace janken {

/// Prints the diagnostics to standard error, and throws a `Failure` unless each error has one of
/// these codes. So the result has a `game()`.
Loaded load_despite(std::initializer_list<Code> codes, const std::string& operand,
                    Console& console);

}  // namespace janken
