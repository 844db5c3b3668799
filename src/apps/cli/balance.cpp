#include "api/balance.hpp"

#include <utility>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/progress_line.hpp"
#include "io/replace_file.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/json/json.hpp"
#include "render/text/balance_text.hpp"

namespace janken {
namespace {

/// A ruleset together with its bytes, which are to come back with as few changes as possible.
struct Original {
    std::string name;
    std::string bytes;
    bool is_file = false;
    Loaded loaded;
};

Original load_original(const std::string& operand, Console& console) {
    Original original{.name = operand == "-" ? "<stdin>" : operand};
    if (operand == "-") {
        original.bytes = read_bounded(console.in, original.name);
        original.loaded = load_bytes(original.bytes, original.name);
        return original;
    }
    const auto keep_the_first = [&](const std::filesystem::path& path) {
        std::string bytes = read_from_disk(path);
        if (!std::exchange(original.is_file, true)) {
            original.bytes = bytes;
        }
        return bytes;
    };
    original.loaded = load_ruleset(operand, {.files = {.read = keep_the_first}});
    if (!original.is_file) {
        original.bytes = original.loaded.source->text;
    }
    return original;
}

Balanced balance_with_progress(Original& file, BalanceRequest request, Console& console) {
    // The flow solver reports only when it starts, so a large game shows progress without delay.
    constexpr std::size_t most_instant_hands = 600;
    const Ruleset* const game = file.loaded.game();
    ProgressLine line(console, game != nullptr && game->hands.size() > most_instant_hands);
    request.progress = line.progress();
    return balance(std::move(file.loaded), file.bytes, request);
}

AnswerUse chosen_use(const Arguments& arguments) {
    if (arguments.has("--check") && arguments.has("--write")) {
        throw Failure(Blame::call, "give either --check or --write, not both");
    }
    if (arguments.has("--check")) {
        return AnswerUse::checked;
    }
    return arguments.has("--write") ? AnswerUse::written : AnswerUse::printed;
}

ExitCode run_balance(const Arguments& arguments, Console& console) {
    const std::string& operand = arguments.operands[0];
    const std::string goal =
        arguments.value("--goal").value_or(arguments.has("--least") ? "all-played" : "balanced");
    const BalanceRequest request{
        .goal = goal == "all-played" ? Goal::all_played : Goal::balanced,
        .no_draws = arguments.has("--no-draws"),
        .seed = arguments.number("--seed").value_or(0),
        .chart = read_chart_options(arguments.value("--levels"), arguments.value("--least"),
                                    arguments.has("--per-hand"))};
    const AnswerUse use = chosen_use(arguments);
    const bool checks = use == AnswerUse::checked;
    const bool writes = use == AnswerUse::written;
    Original file = load_original(operand, console);
    if (writes && !file.is_file) {
        throw Failure(Blame::call,
                      fmt::format("--write needs a file, and {}; without it, the new ruleset is "
                                  "printed",
                                  operand == "-" ? "this is standard input"
                                                 : backquoted(operand) + " is a built-in"));
    }
    const Balanced balanced = balance_with_progress(file, request, console);
    console.err << render_diagnostics(balanced.diagnostics, console.err_palette);
    if (writes && balanced.has_changes()) {
        replace_file(operand, file.bytes, balanced.bytes);
    }
    if (wants_json(arguments)) {
        console.out << balance_json(balanced, !checks).line();
    } else if (use == AnswerUse::printed) {
        console.out << balanced.bytes;
    }
    console.out.flush();
    if (balanced.refusal) {
        console.err << render_refusal(*balanced.refusal, console.err_palette);
        return ExitCode::bad_input;
    }
    console.err << tell_changes(balanced, console.err_palette)
                << (checks ? "" : tell_warnings(balanced))
                << fmt::format("{}: {}\n", printable(file.name),
                               tell_outcome(balanced, request.goal, use));
    return checks && balanced.has_changes() ? ExitCode::bad_input : ExitCode::done;
}

}  // namespace

Command balance_command() {
    return {
        .name = "balance",
        .summary = "Make a game fair: settle its gaps, and change as little else as possible",
        .operands = {ruleset_operand()},
        .options =
            {{.name = "--goal",
              .value = "GOAL",
              .help = "Equal shares are a best play, the default; or best play uses every hand",
              .choices = {"balanced", "all-played"}},
             {.name = "--no-draws", .help = "Give every pair that is not kept a winner"},
             {.name = "--levels",
              .value = "LIST",
              .help = "In a chart: the numbers between which entries may move, such as 1/2,1,2"},
             {.name = "--least",
              .value = "SHARE",
              .help = "In a chart: best play gives every hand at least this share, such as 1%"},
             {.name = "--per-hand", .help = "In a chart: find one buff or nerf for each hand"},
             {.name = "--seed", .value = "N", .help = "Pick another answer that is as good"},
             {.name = "--check", .help = "Print no ruleset; exit with 1 unless the game is fair"},
             {.name = "--write", .help = "Replace the file, instead of printing the new ruleset"},
             format_option()},
        .examples = {"janken balance emperor-slave", "janken balance game.yaml --write",
                     "janken balance patch.yaml --goal all-played",
                     "janken balance pokemon --goal all-played --levels 1/2,1,2",
                     "janken balance decks.yaml --per-hand"},
        .run = run_balance};
}

}  // namespace janken
