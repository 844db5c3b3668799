// What describes the command to other programs: a man page, and completions for three shells. Each
// is a template in this folder, with its `@COMMANDS@` filled in from the command table.
#pragma once

#include <span>
#include <string>

#include "apps/cli/command.hpp"

namespace janken {

std::string man_commands(std::span<const Command> commands);
std::string bash_commands(std::span<const Command> commands);
std::string zsh_commands(std::span<const Command> commands);
std::string fish_commands(std::span<const Command> commands);

}  // namespace janken
