#include "api/compile.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "codegen/code.hpp"
#include "janken/diag/failure.hpp"
#include "render/json/json.hpp"
#include "render/text/judge_text.hpp"

namespace janken {
namespace {

ExitCode run_compile(const Arguments& arguments, Console& console) {
    const CompileRequest request{chosen_engine(arguments), arguments.value("--to"),
                                 arguments.has("--full"), arguments.value("--namespace")};
    check_request(request);
    if (request.language && wants_json(arguments)) {
        throw Failure(Blame::call, "--to prints source code, so it cannot go with --format json");
    }
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const Compiled compiled = compile_game(ruleset, request);
    for (const std::string& note : compiled.notes) {
        console.err << "note: " << note << '\n';
    }
    if (compiled.source) {
        console.out << *compiled.source;
    } else if (wants_json(arguments)) {
        console.out << judge_json(ruleset, compiled.judge).line();
    } else {
        console.out << render_judge(ruleset, compiled.judge, console.out_palette);
    }
    return ExitCode::done;
}

}  // namespace

Command compile_command() {
    std::vector<std::string_view> languages = target_names();
    for (const std::string_view name : other_target_names()) {
        languages.push_back(name);
    }
    return {
        .name = "compile",
        .summary = "Explain a ruleset's judge, or write it in another language",
        .operands = {ruleset_operand()},
        .options = {{.name = "--to",
                     .value = "LANGUAGE",
                     .help = "Print the judge as one source file with no dependency",
                     .choices = languages},
                    {.name = "--full",
                     .help = "Add parse, winners, label, verb, code and from_code to that file"},
                    {.name = "--namespace",
                     .value = "NAME",
                     .help = "Its namespace or package; in C, a prefix"},
                    engine_option(),
                    format_option()},
        .examples = {"janken compile emperor-slave", "janken compile lizard-spock --to python",
                     "janken compile stratego --to csharp --full --namespace My.Game"},
        .run = run_compile};
}

}  // namespace janken
