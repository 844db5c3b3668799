#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "tools/render/text/difference.hpp"

namespace janken {
namespace {

ExitCode run_diff(const Arguments& arguments, Console& console) {
    if (arguments.operands[0] == "-" && arguments.operands[1] == "-") {
        throw Failure(Blame::call, "only one of OLD and NEW can come from standard input");
    }
    const Ruleset old_game = sound_ruleset(arguments.operands[0], console);
    const Ruleset new_game = sound_ruleset(arguments.operands[1], console);
    const Difference difference = difference_of(old_game, new_game);
    if (wants_json(arguments)) {
        write_difference_json(console.out, old_game, new_game, difference);
    } else {
        write_difference_text(console.out, old_game, new_game, difference, console.out_palette);
    }
    return difference.empty() ? ExitCode::done : ExitCode::differences;
}

}  // namespace

Command diff_command() {
    return {.name = "diff",
            .summary = "List the hands and results that differ between two games",
            .operands = {ruleset_operand("OLD"), ruleset_operand("NEW")},
            .options = {format_option()},
            .examples = {"janken diff classic well",
                         "git show HEAD:game.yaml | janken diff - game.yaml"},
            .run = run_diff};
}

}  // namespace janken
