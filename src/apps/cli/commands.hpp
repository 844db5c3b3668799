// The table of commands. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "apps/cli/command.hpp"

namespace janken {

Command list_command();
Command new_command();
Command check_command();
Command explain_command();
Command analyze_command();
Command balance_command();
Command diff_command();
Command show_command();
Command import_command();
Command estimate_command();
Command compile_command();
Command judge_command();
Command score_command();
Command play_command();
Command serve_command();
Command lsp_command();

/// The commands in the order of the help, each with `--color` added to its options.
std::vector<Command> all_commands();

}  // namespace janken
