#include "api/analyze.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/progress_line.hpp"
#include "janken/analysis/cycles.hpp"
#include "janken/model/limits.hpp"
#include "render/json/json.hpp"
#include "render/text/report_text.hpp"

namespace janken {
namespace {

GameReport analyze_with_progress(const Ruleset& ruleset, AnalyzeRequest request, Console& console) {
    constexpr std::size_t most_instant_hands = 64;
    ProgressLine line(console, ruleset.hands.size() > most_instant_hands);
    request.progress = line.progress();
    return analyze(ruleset, request);
}

ExitCode run_analyze(const Arguments& arguments, Console& console) {
    const AnalyzeRequest request{
        .players = arguments.number("--players", 2, most_players_analysed),
        .cycles = arguments.number("--cycles", shortest_possible_cycle, limits::hands),
        .cover = arguments.number("--cover", 1, limits::hands),
        .against = arguments.value("--against")};
    const Loaded loaded = load_despite({Code::gap, Code::expectation_failed, Code::mixed_scales},
                                       arguments.operands[0], console);
    const std::optional<Ruleset> paired =
        arguments.has("--pairs") ? std::optional(paired_game(*loaded.game())) : std::nullopt;
    const Ruleset& ruleset = paired ? *paired : *loaded.game();
    const GameReport report = analyze_with_progress(ruleset, request, console);
    console.out << (wants_json(arguments) ? report_json(ruleset, report).line()
                                          : render_report(ruleset, report,
                                                          {.palette = console.out_palette,
                                                           .columns = console.columns,
                                                           .every_hand = arguments.has("--all")}));
    return loaded.ruleset ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command analyze_command() {
    return {
        .name = "analyze",
        .summary = "Say whether a game is fair: records, cycles, dominance and best play",
        .operands = {ruleset_operand()},
        .options = {format_option(),
                    {.name = "--all", .help = "List every hand and cycle, however large the game"},
                    {.name = "--cycles",
                     .value = "N",
                     .help = "List every cycle of at most N hands"},
                    {.name = "--pairs",
                     .help = "Add a compound, such as fire/flying, for every two hands"},
                    {.name = "--cover",
                     .value = "K",
                     .help = "Find the K hands that between them beat the most"},
                    {.name = "--against",
                     .value = "FIELD",
                     .help = "Rank the hands against a field, such as a=38,b=27"},
                    {.name = "--players",
                     .value = "N",
                     .help = "Say how often a throw of N players is a draw"}},
        .examples = {"janken analyze emperor-slave", "janken analyze well --cycles 4 --format json",
                     "janken analyze pokemon --pairs --cover 4",
                     "janken analyze lizard-spock --players 5"},
        .run = run_analyze};
}

}  // namespace janken
