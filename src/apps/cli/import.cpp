#include "api/import.hpp"

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/files.hpp"
#include "janken/text/display.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

ExitCode run_import(const Arguments& arguments, Console& console) {
    const bool piped = arguments.operands[0] == "-";
    const std::string name = piped ? "<stdin>" : arguments.operands[0];
    const importer::Imported imported =
        import_file({.name = name,
                     .bytes = piped ? read_bounded(console.in, name) : read_from_disk(name),
                     .words = arguments.value("--words"),
                     .larger_wins = arguments.has("--larger-wins"),
                     .chart = arguments.has("--chart"),
                     .blank = arguments.value("--blank"),
                     .sides = arguments.value("--sides"),
                     .even = arguments.value("--even"),
                     .columns = arguments.value("--columns"),
                     .keys = arguments.value("--keys"),
                     .beats = arguments.value("--beats"),
                     .reverse = arguments.has("--reverse"),
                     .encoding = arguments.value("--encoding")});
    for (const std::string& line : imported.account) {
        console.err << line << '\n';
    }
    for (const std::string& warning : imported.warnings) {
        console.err << "warning: " << warning << '\n';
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
        .options =
            {{.name = "--words",
              .value = "W,L,D",
              .help = "The file's own words or numbers for a win, a loss and a draw"},
             {.name = "--chart", .help = "Keep the table's numbers, as a chart"},
             {.name = "--larger-wins", .help = "Keep only which of two mirrored numbers is larger"},
             {.name = "--blank",
              .value = "NUMBER",
              .help = "What an empty cell among numbers holds"},
             {.name = "--sides",
              .value = "A,B",
              .help = "The rows are side A, and the columns side B"},
             {.name = "--even", .value = "NUMBER", .help = "The number at which neither hand wins"},
             {.name = "--columns",
              .value = "A,B,RESULT",
              .help = "The columns of a table of pairs, by title or number"},
             {.name = "--keys",
              .value = "NAME,BEATS",
              .help = "The records' keys; a third is for losses, a fourth for draws"},
             {.name = "--beats",
              .value = "SIDE",
              .help = "Whom each hand of a bare ring beats",
              .choices = {"next", "previous"}},
             {.name = "--reverse", .help = "Turn every result round"},
             {.name = "--encoding",
              .value = "NAME",
              .help = "For Shift_JIS, GBK and other legacy files"}},
        .examples = {"janken import table.csv > game.yaml", "janken import rates.csv --chart",
                     "janken import battles.csv --sides attacker,defender",
                     "janken import ring.json --beats previous"},
        .run = run_import};
}

}  // namespace janken
