#include <algorithm>

#include <fmt/format.h>

#include "api/judge.hpp"
#include "api/list.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/language.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/ranges.hpp"
#include "render/json/verdict_json.hpp"
#include "render/text/verdict.hpp"

namespace janken {
namespace {

/// Three hands pass for a ruleset and two hands.
void refuse_only_hands(const std::vector<std::string>& operands) {
    if (names_a_ruleset(operands.front())) {
        return;
    }
    std::vector<Builtin> games = list_builtins();
    std::stable_partition(games.begin(), games.end(),
                          [](const Builtin& game) { return game.name == "classic"; });
    for (const auto& [name, ruleset] : games) {
        const auto is_hand = [&hands = ruleset.hands](const std::string& word) {
            return find_hand(hands, word).has_value();
        };
        if (ranges::all_of(operands, is_hand)) {
            throw Failure(Blame::call,
                          fmt::format("the ruleset is missing: a file or a built-in, such as `{}`, "
                                      "goes before the hands",
                                      name));
        }
    }
}

ExitCode run_judge(const Arguments& arguments, Console& console) {
    refuse_only_hands(arguments.operands);
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const Locale locale = chosen_locale(arguments, console, ruleset);
    const Verdict verdict = judge_throw(ruleset, compile_judge(ruleset, chosen_engine(arguments)),
                                        std::span(arguments.operands).subspan(1));
    const bool why = arguments.has("--why");
    if (wants_json(arguments)) {
        console.out << json_line(verdict_json(ruleset, verdict, why));
    } else {
        console.out << render_verdict(ruleset, verdict, locale) << '\n'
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
                        locale_option(),
                        format_option()},
            .examples = {"janken judge classic rock paper",
                         "janken judge emperor-slave slave emperor --why",
                         "janken judge classic rock rock scissors --format json"},
            .run = run_judge};
}

}  // namespace janken
