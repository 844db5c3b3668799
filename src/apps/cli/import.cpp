#include "api/import.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/files.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

/// The different words, from `fewest` to three, that an option gives between commas.
std::vector<std::string> import_word_list(const Arguments& arguments, std::string_view option,
                                          std::size_t fewest, std::string_view wanted) {
    const std::optional<std::string> given = arguments.value(option);
    if (!given) {
        return {};
    }
    std::vector<std::string> words(1);
    for (const char byte : normalise(*given)) {
        if (byte == ',') {
            words.emplace_back();
        } else {
            words.back() += byte;
        }
    }
    std::set<std::string> different;
    std::transform(words.begin(), words.end(), std::inserter(different, different.end()), fold);
    if (words.size() < fewest || words.size() > 3 || different.size() != words.size()) {
        throw Failure(Blame::call,
                      fmt::format("{} takes {}, not {}", option, wanted, backquoted(*given)));
    }
    return words;
}

importer::Options import_options(const Arguments& arguments) {
    importer::Options options{
        .words =
            import_word_list(arguments, "--words", 3,
                             "three different words for a win, a loss and a draw, as in 1,-1,0"),
        .larger_wins = arguments.has("--larger-wins"),
        .blank = arguments.value("--blank"),
        .keys = import_word_list(arguments, "--keys", 2,
                                 "two or three different keys, as in id,counters"),
        .reverse = arguments.has("--reverse"),
        .encoding = arguments.value("--encoding")};
    if (const auto direction = arguments.value("--beats")) {
        options.ring =
            direction == "next" ? importer::RingDirection::next : importer::RingDirection::previous;
    }
    return options;
}

ExitCode run_import(const Arguments& arguments, Console& console) {
    const importer::Options options = import_options(arguments);
    const bool piped = arguments.operands[0] == "-";
    const std::string name = piped ? "<stdin>" : arguments.operands[0];
    const importer::Imported imported =
        import_file({name, piped ? read_bounded(console.in, name) : read_from_disk(name), options});
    for (const std::string& line : imported.account) {
        console.err << line << '\n';
    }
    console.err << render_diagnostics(imported.diagnostics, console.err_palette) << std::flush;
    console.out << imported.yaml << std::flush;
    if (has_errors(imported.diagnostics)) {
        throw Failure(Blame::input,
                      imported.yaml.empty()
                          ? fmt::format("cannot import {}", printable(name))
                          : fmt::format("the rules in {} have errors, and the printed ruleset "
                                        "keeps them",
                                        printable(name)));
    }
    return ExitCode::done;
}

}  // namespace

Command import_command() {
    return {
        .name = "import",
        .summary = "Print a ruleset made from a table, a map or sentences",
        .operands = {{.name = "FILE",
                      .help = "CSV, JSON, YAML or plain text, or - for standard input",
                      .completion = Completion::file}},
        .options = {{.name = "--words",
                     .value = "W,L,D",
                     .help = "The file's own words or numbers for a win, a loss and a draw"},
                    {.name = "--larger-wins", .help = "Of two mirrored numbers, the larger wins"},
                    {.name = "--blank",
                     .value = "NUMBER",
                     .help = "With --larger-wins, what an empty cell holds"},
                    {.name = "--keys",
                     .value = "NAME,BEATS",
                     .help = "The records' keys; a third is for the hands that beat it"},
                    {.name = "--beats",
                     .value = "SIDE",
                     .help = "Whom each hand of a bare ring beats",
                     .choices = {"next", "previous"}},
                    {.name = "--reverse", .help = "Turn every result round"},
                    {.name = "--encoding",
                     .value = "NAME",
                     .help = "For Shift_JIS, GBK and other legacy files"}},
        .examples = {"janken import table.csv > game.yaml",
                     "janken import damage.csv --larger-wins",
                     "janken import ring.json --beats previous"},
        .run = run_import};
}

}  // namespace janken
