#include <fmt/format.h>

#include "api/judge.hpp"
#include "api/list.hpp"
#include "api/match.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/language.hpp"
#include "apps/cli/score_options.hpp"
#include "janken/diag/failure.hpp"
#include "render/json/json.hpp"
#include "render/text/verdict.hpp"

namespace janken {
namespace {

/// `judge rock paper rock` has enough operands, but its first is a hand and no ruleset.
void require_ruleset_before_hands(const std::vector<std::string>& operands) {
    if (names_a_ruleset(operands.front())) {
        return;
    }
    if (const std::optional<std::string> game = builtin_with_hands(operands)) {
        throw Failure(Blame::call,
                      fmt::format("the ruleset is missing: a file or a built-in, such as `{}`, "
                                  "goes before the hands",
                                  *game));
    }
}

ExitCode run_judge(const Arguments& arguments, Console& console) {
    require_ruleset_before_hands(arguments.operands);
    MatchRequest request{.rule = chosen_match_rule(arguments),
                         .rematch = arguments.has("--rematch")};
    Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    request.players = players_of(ruleset, std::span(arguments.operands).subspan(1));
    if (std::optional<Ruleset> joined = with_hands_of(ruleset, request.players)) {
        ruleset = std::move(*joined);
    }
    const Locale locale = chosen_locale(arguments, console, ruleset);
    const Judge compiled = compile_judge(ruleset, chosen_engine(arguments));
    const bool why = arguments.has("--why");
    if (request.rule || request.rematch || request.players.round_count() > 1) {
        if (why) {
            throw Failure(Blame::call, "--why explains one throw, and not a match");
        }
        const JudgedSeries series = judge_series(ruleset, compiled, request);
        console.out << (wants_json(arguments)
                            ? series.json.line()
                            : render_series(ruleset, series.view, locale, console.out_palette));
        return ExitCode::done;
    }
    const Verdict verdict = judge_throw(ruleset, compiled, request.players);
    if (wants_json(arguments)) {
        console.out << verdict_json(ruleset, verdict, why).line();
    } else {
        console.out << say_verdict(ruleset, verdict, locale) << '\n'
                    << (why ? render_why(ruleset, verdict, locale, console.out_palette) : "");
    }
    return ExitCode::done;
}

}  // namespace

Command judge_command() {
    return {
        .name = "judge",
        .summary = "Judge a throw or a match of two or more players",
        .operands = {ruleset_operand(),
                     {.name = "HAND",
                      .help =
                          "Each player's hand; also NAME=HAND, and HAND,HAND for several rounds",
                      .fewest = 2,
                      .most = any_number}},
        .options = grouped(
            {{"When a match is over", match_options()},
             {"The verdict",
              {{.name = "--why", .help = "Show the rules that decided a throw, at their lines"},
               engine_option(),
               locale_option(),
               format_option()}}}),
        .examples = {"janken judge classic rock paper",
                     "janken judge emperor-slave slave emperor --why",
                     "janken judge classic Ann=rock,paper,rock Bo=paper,rock,scissors --best-of 3",
                     "janken judge classic rock rock scissors --format json"},
        .run = run_judge};
}

}  // namespace janken
