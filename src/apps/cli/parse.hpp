// From the words after a command's name to its arguments.
#pragma once

#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace janken {

/// Throws a `Failure` for a wrong call. With `--help` among them, the operands are not counted.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace janken
