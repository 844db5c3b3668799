// The whole program, with no process around it.
#pragma once

#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace janken {

/// `words` are the command line without the program's name.
ExitCode run(std::vector<std::string> words, Console& console);

}  // namespace janken
