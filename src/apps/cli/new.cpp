#include "api/new.hpp"
#include "apps/cli/commands.hpp"
#include "io/options.hpp"

namespace janken {
namespace {

ExitCode run_new(const Arguments& arguments, Console& console) {
    const Starter starter = new_ruleset(arguments.operands);
    for (const Message& note : starter.notes) {
        console.err << "note: " << with_flags(note) << '\n';
    }
    console.out << starter.yaml;
    return ExitCode::done;
}

}  // namespace

Command new_command() {
    return {.name = "new",
            .summary = "Print a commented ruleset for some hands, to start from",
            .operands = {{.name = "HAND",
                          .help = "The hands' names, each beating the next",
                          .fewest = 2,
                          .most = any_number}},
            .examples = {"janken new fox hen viper > game.yaml"},
            .run = run_new};
}

}  // namespace janken
