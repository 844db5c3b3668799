#include "api/estimate.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/progress_line.hpp"
#include "io/options.hpp"
#include "janken/text/ranges.hpp"
#include "render/json/estimate_json.hpp"
#include "render/svg/estimate_svg.hpp"
#include "render/text/estimate_text.hpp"

namespace janken {
namespace {

estimate::Options estimate_options(const Arguments& arguments) {
    std::vector<Option> given;
    for (const auto& [flag, values] : arguments.options) {
        for (const std::string& value : values) {
            if (flag != "--format" && flag != "--color") {
                given.push_back({flag.substr(2), value});
            }
        }
    }
    return estimate::parse_options(given);
}

estimate::Results read_results(const Arguments& arguments, const estimate::Options& options,
                               Console& console) {
    ResultFiles files{arguments.operands, console.in_descriptor, &console.in};
    if (files.paths.empty()) {
        files.paths.emplace_back("-");
    }
    const auto piped = ranges::count(files.paths, "-");
    if (piped > 1) {
        throw Failure(Blame::call, "standard input can be read only once; name a file");
    }
    if (piped > 0 && console.in_is_terminal) {
        console.err << "reading results from the terminal; Ctrl-D ends them\n" << std::flush;
        return tally_files(files, options);
    }
    return tally_files(files, options, ProgressLine(console, false).progress());
}

ExitCode run_estimate(const Arguments& arguments, Console& console) {
    const estimate::Options options = estimate_options(arguments);
    estimate::Results results = read_results(arguments, options, console);
    for (const Message& line : results.account) {
        console.err << with_flags(line) << '\n' << std::flush;
    }
    const estimate::Estimate found =
        estimate_from(std::move(results), options, ProgressLine(console, false).progress());
    const std::string format = arguments.value("--format").value_or("text");
    if (format == "json") {
        console.out << estimate_json(found).line();
    } else if (format == "svg") {
        console.out << estimate_svg(found);
    } else if (format == "yaml") {
        console.out << estimated_chart(found);
    } else {
        console.out << estimate_text(found, console.out_palette, console.columns);
    }
    return ExitCode::done;
}

}  // namespace

Command estimate_command() {
    return {
        .name = "estimate",
        .summary = "Estimate win rates and best play from match results, and how sure they are",
        .operands = {{.name = "FILE",
                      .help = "Delimited text, JSON Lines or JSON; standard input without one",
                      .fewest = 0,
                      .most = any_number,
                      .completion = Completion::file}},
        .options = grouped(
            {{"Columns",
              {{.name = "--hands",
                .value = "A,B",
                .help = "The columns with the two hands, by title or number",
                .repeats = true},
               {"--winner", "COLUMN", "The column that says who won a match"},
               {"--scores", "A,B", "The columns with a match's scores; the higher wins"},
               {"--wins", "COLUMN", "The first hand's wins, in a row of many matches"},
               {"--losses", "COLUMN", "Its losses"},
               {"--draws", "COLUMN", "Its draws"},
               {"--games", "COLUMN", "Its games, with --wins or --rate"},
               {"--rate", "COLUMN", "Its win rate"},
               {.name = "--values",
                .value = "TEXT=MEANING,...",
                .help = "What a winner's cell means: win, loss, draw or skip",
                .repeats = true}}},
             {"Rows",
              {{"--mirrored", "", "A pair that stands both ways round has the same games twice"},
               {"--no-mirrored", "", "A pair that stands both ways round has different games"},
               {.name = "--where",
                .value = "COLUMN=VALUE",
                .help = "Read only the rows with this value",
                .repeats = true},
               {"--skip-bad", "", "Count bad rows apart, and do not stop at the first"}}},
             {"The file",
              {{"--delimiter", "C", "What stands between cells: a character, or tab"},
               {"--multiline", "", "A quoted cell may hold lines that look like results"},
               {"--no-multiline", "",
                "Every line is a row, and a quote that it does not close is text"},
               {"--encoding", "NAME", "For a file that is not Unicode, such as Shift_JIS or GBK"}}},
             {"The report",
              {{"--against", "HAND=WEIGHT,...", "Rate the hands against this field"},
               {"--min-games", "N", "The games that a hand needs for best play; by default 30"},
               {"--seed", "N", "Fixes the random charts behind the ranges; by default 1"},
               {.name = "--format",
                .value = "FORMAT",
                .help = "A report, a picture or a chart",
                .choices = {"text", "json", "svg", "yaml"}}}}}),
        .examples = {"janken estimate matches.csv --hands deck_a,deck_b --winner winner",
                     "janken estimate matchups.csv --rate win_rate --games matches",
                     "janken estimate matches.csv --against aggro=38,control=27",
                     "janken estimate matches.csv --format yaml > decks.yaml"},
        .run = run_estimate};
}

}  // namespace janken
