#include "api/judge.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/language.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/render/json/verdict_json.hpp"
#include "tools/render/text/verdict.hpp"

namespace janken {
namespace {

ExitCode run_judge(const Arguments& arguments, Console& console) {
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const Verdict verdict = judge_throw(ruleset, compile_judge(ruleset, chosen_engine(arguments)),
                                        std::span(arguments.operands).subspan(1));
    const Locale locale = chosen_language(arguments, console);
    const bool why = arguments.has("--why");
    if (wants_json(arguments)) {
        console.out << json_line(verdict_json(ruleset, verdict, why));
    } else {
        console.out << say_verdict(ruleset, verdict.hands, verdict.winners, locale) << '\n'
                    << (why ? render_why(ruleset, verdict, locale, console.out_palette) : "");
    }
    return ExitCode::done;
}

}  // namespace

Command judge_command() {
    return {.name = "judge",
            .summary = "Judge one throw of two or more players",
            .operands = {ruleset_operand(),
                         {.name = "HAND",
                          .help = "Each player's hand, by its name, alias, label or code",
                          .fewest = 2,
                          .most = any_number}},
            .options = {{.name = "--why", .help = "Show the rules that decided it, at their lines"},
                        engine_option(),
                        language_option(),
                        format_option()},
            .examples = {"janken judge classic rock paper",
                         "janken judge emperor-slave slave emperor --why",
                         "janken judge classic rock rock scissors --format json"},
            .run = run_judge};
}

}  // namespace janken
