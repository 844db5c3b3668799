#include "api/diff.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "render/json/json.hpp"
#include "render/text/difference_text.hpp"

namespace janken {
namespace {

ExitCode run_diff(const Arguments& arguments, Console& console) {
    if (arguments.operands[0] == "-" && arguments.operands[1] == "-") {
        throw Failure(Blame::call, "only one of OLD and NEW can come from standard input");
    }
    const Loaded before = load_despite({Code::expectation_failed}, arguments.operands[0], console);
    const Loaded after = load_despite({Code::expectation_failed}, arguments.operands[1], console);
    const Comparison compared =
        diff(*before.game(), *after.game(),
             {.allow_added = arguments.has("--allow-added"), .strict = arguments.has("--strict")});
    if (wants_json(arguments)) {
        write_difference_json(compared, [&](std::string_view text) { console.out << text; });
    } else {
        write_difference_text(console.out, compared, console.out_palette);
    }
    console.out.flush();
    console.err << mention_uncounted(compared);
    if (!before.ruleset || !after.ruleset) {
        return ExitCode::bad_input;
    }
    return compared.passes ? ExitCode::done : ExitCode::differences;
}

}  // namespace

Command diff_command() {
    return {.name = "diff",
            .summary = "List the hands, results and numbers that differ between two games",
            .operands = {ruleset_operand("OLD"), ruleset_operand("NEW")},
            .options = {{.name = "--allow-added", .help = "Exit with 0 if hands were only added"},
                        {.name = "--strict",
                         .help = "Count the hands' order, codes, aliases and labels too"},
                        format_option()},
            .examples = {"janken diff classic well",
                         "git show HEAD:game.yaml | janken diff - game.yaml",
                         "janken diff released.yaml game.yaml --allow-added --strict"},
            .run = run_diff};
}

}  // namespace janken
