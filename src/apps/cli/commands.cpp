#include "apps/cli/commands.hpp"

namespace janken {

std::vector<Command> all_commands() {
    std::vector<Command> commands{
        list_command(),    new_command(),      check_command(),   explain_command(),
        analyze_command(), balance_command(),  diff_command(),    show_command(),
        import_command(),  estimate_command(), compile_command(), judge_command(),
        score_command(),   play_command(),     serve_command(),   lsp_command()};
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
