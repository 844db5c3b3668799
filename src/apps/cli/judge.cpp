#include "janken/judge/judge.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/language.hpp"
#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"
#include "tools/play/sentences.hpp"
#include "tools/render/text/verdict.hpp"

namespace janken {
namespace {

std::vector<HandId> thrown_hands(const Hands& hands, std::span<const std::string> spellings) {
    std::vector<HandId> thrown;
    for (const std::string& spelling : spellings) {
        const std::optional<HandId> hand = find_hand(hands, spelling);
        if (!hand) {
            throw Failure(Blame::input, not_a_hand(hands, spelling));
        }
        thrown.push_back(*hand);
    }
    return thrown;
}

ExitCode run_judge(const Arguments& arguments, Console& console) {
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const std::vector<HandId> thrown =
        thrown_hands(ruleset.hands, std::span(arguments.operands).subspan(1));
    const std::vector<std::size_t> winners =
        winners_of(compile_judge(ruleset, chosen_engine(arguments)), thrown);
    if (wants_json(arguments)) {
        console.out << verdict_json(ruleset, thrown, winners, arguments.has("--why"));
        return ExitCode::done;
    }
    const Language language = chosen_language(arguments, console);
    console.out << say_verdict(ruleset, thrown, winners, language) << '\n';
    if (arguments.has("--why")) {
        console.out << render_why(ruleset, thrown, language, console.out_palette);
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
