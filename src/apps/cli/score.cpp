#include "api/score.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/score_options.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken {
namespace {

ScoreRequest score_request(const Arguments& arguments, const Console& console) {
    ScoreRequest request{.logs = {arguments.operands.begin() + 1, arguments.operands.end()},
                         .options = score_options(arguments, console),
                         .engine = chosen_engine(arguments),
                         .input_descriptor = console.in_descriptor,
                         .input = &console.in};
    if (request.logs.empty()) {
        request.logs.emplace_back("-");
    }
    if (ranges::count(request.logs, "-") > (arguments.operands[0] == "-" ? 0 : 1)) {
        throw Failure(Blame::call, "standard input can be read only once; name a file");
    }
    for (const auto& output : {console.out_descriptor, console.err_descriptor}) {
        if (output && (request.options.each || request.options.audit)) {
            request.output_descriptors.push_back(*output);
        }
    }
    return request;
}

ExitCode run_score(const Arguments& arguments, Console& console) {
    const ScoreRequest request = score_request(arguments, console);
    const Ruleset ruleset = sound_ruleset(arguments.operands[0], console);
    const bool is_typed = console.in_is_terminal && ranges::count(request.logs, "-") > 0;
    if (is_typed) {
        console.err << "reading rounds from the terminal; Ctrl-D ends them\n" << std::flush;
    }

    // Standard output holds one kind of thing: the rows, or one JSON value, or text.
    const bool each = request.options.each.has_value();
    const bool json = wants_json(arguments);
    bool differs = false;
    std::optional<ProgressLine> progress;
    const auto sink_to = [&](std::ostream& stream) {
        const bool is_terminal = &stream == &console.err || console.out_is_terminal;
        return [&progress, &stream, is_terminal](std::string_view text) {
            if (is_terminal) {
                progress.reset();
            }
            stream << text << std::flush;
        };
    };
    score::Sinks sinks{.rows = sink_to(console.out), .mismatches = [&](std::string_view lines) {
                           differs = true;
                           sink_to(json || each ? console.err : console.out)(lines);
                       }};
    if (console.err_is_terminal && !is_typed) {
        sinks.progress = [&](const score::Progress& reached) {
            (progress ? *progress : progress.emplace(console, false))
                .progress()(score::progress_text(reached), 0);
        };
    }
    std::optional<score::Scores> scores;
    if (until_output_fails(console, [&] { scores = score_logs(ruleset, request, sinks); })) {
        sink_to(console.err)(score::notes_text(*scores));
        if (each) {
            write_summary_text(*scores, ruleset, console.err_palette, sink_to(console.err));
        } else if (json) {
            write_summary_json(*scores, ruleset, sink_to(console.out));
        } else {
            console.out << (differs ? "\n" : "");
            write_summary_text(*scores, ruleset, console.out_palette, sink_to(console.out));
        }
        refuse_mostly_bad_logs(*scores);
    }
    return differs ? ExitCode::differences : ExitCode::done;
}

}  // namespace

Command score_command() {
    return {.name = "score",
            .summary = "Judge every round of a log, and add them up",
            .operands = {ruleset_operand(),
                         {.name = "FILE",
                          .help = "Delimited text, JSON Lines or JSON; standard input without one",
                          .fewest = 0,
                          .most = any_number,
                          .completion = Completion::file}},
            .options = score_option_list(),
            .examples = {"janken score classic rounds.csv",
                         "janken score classic rounds.csv --audit result --players home,away",
                         "janken score classic rounds.jsonl --best-of 3 --match game",
                         "janken score classic group.csv --hands Ann,Bo,Cy --eliminate --rematch",
                         "janken score classic choices.csv --round pair,period --players subject"},
            .run = run_score,
            .is_streaming = true};
}

}  // namespace janken
