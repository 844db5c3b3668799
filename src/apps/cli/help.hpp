// `--help`, from the table of commands.
#pragma once

#include <span>
#include <string>

#include "apps/cli/command.hpp"

namespace janken {

/// "janken judge RULESET HAND HAND... [OPTIONS]".
std::string usage_of(const Command& command);

/// "--format text|json".
std::string usage_of(const Flag& option);

std::string help_for(const Command& command);

std::string overview(std::span<const Command> commands);

}  // namespace janken
