#include "api/analyze.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"

namespace janken {

GameReport analyze(const Ruleset& ruleset, const AnalyzeRequest& request) {
    if (const auto why = why_only_two_play(ruleset); why && request.players.value_or(2) > 2) {
        throw Failure(Blame::input, fmt::format("only two can play {}, since {}",
                                                backquoted(title_of(ruleset)), *why));
    }
    GameReport report = game_report(ruleset, request.progress);
    if (request.players) {
        report.draw_chance = draw_chance(ruleset, *request.players, request.progress);
    }
    return report;
}

}  // namespace janken
