#include "apps/cli/commands.hpp"

namespace janken {

std::vector<Command> all_commands() {
    std::vector<Command> commands =
        grouped<Command>({{"Write a game",
                           {list_command(), new_command(), import_command(), check_command(),
                            explain_command(), lsp_command()}},
                          {"Study it, and make it fair",
                           {show_command(), analyze_command(), estimate_command(),
                            balance_command(), diff_command()}},
                          {"Judge it", {judge_command(), score_command(), compile_command()}},
                          {"Play it", {play_command(), serve_command()}}});
    for (Command& command : commands) {
        command.options.push_back(
            {.name = "--color",
             .value = "WHEN",
             .help = "Use colour; by default on a terminal, unless NO_COLOR is set",
             .choices = {"auto", "always", "never"}});
    }
    return commands;
}

}  // namespace janken
