#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/json/report_json.hpp"
#include "tools/render/text/report_text.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {
namespace {

/// With one line of progress on a terminal, if the game is large enough to keep anyone waiting.
GameReport report_with_progress(const Relation& relation, Console& console) {
    constexpr std::size_t most_instant_hands = 64;
    constexpr std::string_view clear_line = "\r\x1b[K";
    const bool shown = console.err_is_terminal && relation.size() > most_instant_hands &&
                       console.variable("TERM") != "dumb";
    GameReport report = game_report(relation, [&](std::string_view stage, std::size_t steps) {
        if (shown && steps % 16 == 0) {
            console.err << fmt::format("{}{}…{}", clear_line, stage,
                                       steps == 0 ? "" : " step " + with_commas(steps))
                        << std::flush;
        }
    });
    if (shown) {
        console.err << clear_line << std::flush;
    }
    return report;
}

ExitCode run_analyze(const Arguments& arguments, Console& console) {
    const Ruleset ruleset = sound_ruleset(arguments.operands[0], console);
    const GameReport report = report_with_progress(relation_of(ruleset), console);
    console.out << (wants_json(arguments) ? json_line(report_json(ruleset, report))
                                          : render_report(ruleset, report,
                                                          {.palette = console.out_palette,
                                                           .columns = console.columns,
                                                           .every_hand = arguments.has("--all")}));
    return ExitCode::done;
}

}  // namespace

Command analyze_command() {
    return {.name = "analyze",
            .summary = "Say whether a game is fair: records, cycles, dominance and best play",
            .operands = {ruleset_operand()},
            .options = {format_option(),
                        {.name = "--all", .help = "List every hand, however large the game"}},
            .examples = {"janken analyze emperor-slave", "janken analyze well --format json"},
            .run = run_analyze};
}

}  // namespace janken
