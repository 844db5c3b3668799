#include "api/show.hpp"

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "io/escape.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

ExitCode run_show(const Arguments& arguments, Console& console) {
    ShowRequest request{.format = arguments.value("--format").value_or("text"),
                        .language = arguments.value("--lang").value_or(""),
                        .columns = console.columns,
                        .palette = console.out_palette};
    if ((request.format == "yaml" || request.format == "json") && arguments.has("--lang")) {
        throw Failure(Blame::call, "--lang does not go with --format " + request.format +
                                       ", which holds every language");
    }
    const Loaded loaded = load_despite({Code::gap, Code::expectation_failed, Code::mixed_scales},
                                       arguments.operands.front(), console);
    if (arguments.operands.size() > 1) {
        request.hand = arguments.operands[1];
        const std::string hint = option_meant_by(show_command(), *request.hand);
        if (!hint.empty() && !find_hand(loaded.game()->hands, *request.hand)) {
            throw Failure(Blame::call, backquoted(*request.hand) + " is not a hand" + hint);
        }
    }
    const std::string text = show(*loaded.game(), request);
    // A file gets names byte for byte, but a terminal no control character except our own colours.
    const bool is_guarded = console.out_is_terminal && request.format != "text";
    console.out << (is_guarded ? printable_lines(text) : text);
    return loaded.ruleset ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command show_command() {
    return {.name = "show",
            .summary = "Show who beats whom, as a table or a picture",
            .operands = {ruleset_operand(),
                         {.name = "HAND",
                          .help = "Show only what this hand beats, loses to and draws with",
                          .fewest = 0}},
            .options = {{.name = "--format",
                         .value = "FORMAT",
                         .help = "A table for the terminal by default; yaml is the source",
                         .choices = show_formats()},
                        {.name = "--lang",
                         .value = "LANGUAGE",
                         .help = "Show the hands' labels in this language, such as ja"}},
            .examples = {"janken show emperor-slave", "janken show rps-15 rock",
                         "janken show lizard-spock --format svg > poster.svg",
                         "janken show classic --format yaml > game.yaml"},
            .run = run_show};
}

}  // namespace janken
