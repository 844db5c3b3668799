#include "api/import.hpp"

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "io/options.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/files.hpp"
#include "janken/text/display.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

ExitCode run_import(const Arguments& arguments, Console& console) {
    const bool piped = arguments.operands[0] == "-";
    const std::string name = piped ? "<stdin>" : arguments.operands[0];
    ImportRequest request{.name = name};
    const Command command = import_command();
    for (const Flag& flag : command.options) {
        for (const std::string& value : arguments.values(flag.name)) {
            set_option(request.options, {std::string(flag.name.substr(2)),
                                         flag.value.empty() ? std::nullopt : std::optional(value)});
        }
    }
    request.bytes = piped ? read_bounded(console.in, name) : read_from_disk(name);
    const importer::Imported imported = import_file(request);
    for (const Message& line : imported.account) {
        console.err << with_flags(line) << '\n';
    }
    console.err << render_diagnostics(imported.diagnostics, console.err_palette) << std::flush;
    console.out << imported.yaml << std::flush;
    if (has_errors(imported.diagnostics)) {
        throw Failure(Blame::input,
                      imported.yaml.empty()
                          ? fmt::format("cannot import {}", printable(name))
                          : fmt::format("the rules in {} have errors, and the printed ruleset "
                                        "keeps them",
                                        printable(name)),
                      imported.offers);
    }
    return ExitCode::done;
}

}  // namespace

Command import_command() {
    return {.name = "import",
            .summary = "Print a ruleset made from a table, a map or sentences",
            .operands = {{.name = "FILE",
                          .help = "CSV, JSON, YAML or plain text, or - for standard input",
                          .completion = Completion::file}},
            .options = grouped(
                {{"Where the game is",
                  {{.name = "--at",
                    .value = "PATH",
                    .help = "The part of a JSON or YAML file to read, such as *.taken"},
                   {.name = "--columns",
                    .value = "A,B,RESULT",
                    .help = "The columns of a table of pairs, by title or number"},
                   {.name = "--keys",
                    .value = "NAME,BEATS",
                    .help = "The records' keys; a third is for losses, a fourth for draws"},
                   {.name = "--drop",
                    .value = "NAME,...",
                    .help = "Names that are not hands",
                    .repeats = true},
                   {.name = "--encoding",
                    .value = "NAME",
                    .help = "For Shift_JIS, GBK and other legacy files"}}},
                 {"What the cells mean",
                  {{.name = "--values",
                    .value = "TEXT=MEANING,...",
                    .help = "What a cell, verb or key means: win, loss, draw, skip or a number",
                    .repeats = true},
                   {.name = "--words",
                    .value = "W,L,D",
                    .help = "Short for --values W=win,L=loss,D=draw"},
                   {.name = "--chart", .help = "Keep the table's numbers, as a chart"},
                   {.name = "--larger-wins",
                    .help = "Keep only which of two mirrored numbers is larger"},
                   {.name = "--blank",
                    .value = "NUMBER",
                    .help = "What an empty cell among numbers holds"},
                   {.name = "--even",
                    .value = "NUMBER",
                    .help = "The number at which neither hand wins"}}},
                 {"Which way it runs",
                  {{.name = "--sides",
                    .value = "A,B",
                    .help = "The rows are side A, and the columns side B"},
                   {.name = "--transpose",
                    .help = "The rows are the second hands, and the columns the first"},
                   {.name = "--no-transpose",
                    .help = "The rows are the first hands, whatever a title says"},
                   {.name = "--beats",
                    .value = "SIDE",
                    .help = "Whom each hand of a bare ring beats",
                    .choices = {"next", "previous"}},
                   {.name = "--reverse", .help = "Turn every result round"}}}}),
            .examples =
                {"janken import table.csv > game.yaml", "janken import rates.csv --chart",
                 "janken import battles.csv --sides attacker,defender",
                 "janken import ring.json --beats previous",
                 "janken import types.json --values twice_to=2,half_to=1/2,none_to=0 --blank 1"},
            .run = run_import};
}

}  // namespace janken
