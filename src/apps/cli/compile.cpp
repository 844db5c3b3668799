#include "api/compile.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "tools/render/code/code.hpp"
#include "tools/render/text/judge_text.hpp"

namespace janken {
namespace {

ExitCode run_compile(const Arguments& arguments, Console& console) {
    const CompileRequest request{chosen_engine(arguments), arguments.value("--to")};
    if (request.language && wants_json(arguments)) {
        throw Failure(Blame::call, "--to prints source code, so it cannot go with --format json");
    }
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const auto [compiled, source] = compile_game(ruleset, request);
    if (source) {
        console.out << *source;
    } else if (wants_json(arguments)) {
        console.out << judge_json(ruleset, compiled);
    } else {
        console.out << render_judge(ruleset, compiled, console.out_palette);
    }
    return ExitCode::done;
}

}  // namespace

Command compile_command() {
    return {.name = "compile",
            .summary = "Explain a ruleset's judge, or write it in another language",
            .operands = {ruleset_operand()},
            .options = {{.name = "--to",
                         .value = "LANGUAGE",
                         .help = "Print the judge as one source file with no dependency",
                         .choices = target_names()},
                        engine_option(),
                        format_option()},
            .examples = {"janken compile emperor-slave", "janken compile lizard-spock --to python"},
            .run = run_compile};
}

}  // namespace janken
