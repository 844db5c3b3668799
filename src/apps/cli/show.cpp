#include <set>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/svg/svg.hpp"
#include "tools/render/text/formats.hpp"
#include "tools/render/text/terminal.hpp"

namespace janken {
namespace {

/// A language that no hand has a label in is a typo, and must not pass for a translation.
std::string language_to_show(const Arguments& arguments, const Ruleset& ruleset) {
    std::string language = fold(arguments.value("--lang").value_or(""));
    std::set<std::string> known;
    for (const Hand& hand : ruleset.hands.list) {
        for (const auto& label : hand.labels) {
            known.insert(label.first);
        }
    }
    if (language.empty() || language == "en" || known.contains(language)) {
        return language;
    }
    std::vector<std::string> choices;
    choices.reserve(known.size());
    for (const std::string& choice : known) {
        choices.push_back(backquoted(choice));
    }
    throw Failure(Blame::call,
                  fmt::format("the ruleset has no labels in {}{}", backquoted(language),
                              known.empty() ? ", nor in any other language"
                                            : "; it has them in " + list_of(choices)));
}

/// A file must get these formats byte for byte, but a terminal no control character.
std::string verbatim_for(const Console& console, std::string_view text) {
    if (!console.out_is_terminal) {
        return std::string(text);
    }
    std::string shown;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of("\n\t"));
        shown.append(printable(piece)).append(text.substr(piece.size(), 1));
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return shown;
}

std::string shown_as(std::string_view format, const Ruleset& ruleset, std::string_view language,
                     const Console& console) {
    if (format == "csv") {
        return verbatim_for(console, write_csv(ruleset, language));
    }
    if (format == "yaml") {
        return verbatim_for(console, ruleset.source->text);
    }
    if (format == "markdown") {
        return write_markdown(ruleset, language);
    }
    if (format == "dot") {
        return write_dot(ruleset, language);
    }
    if (format == "svg") {
        return draw_svg(ruleset, language);
    }
    if (format == "nfg") {
        return write_nfg(ruleset, language);
    }
    return draw_matrix(ruleset, language, console.columns, console.out_palette);
}

ExitCode run_show(const Arguments& arguments, Console& console) {
    const std::string format = arguments.value("--format").value_or("text");
    if (format == "yaml" && arguments.has("--lang")) {
        throw Failure(Blame::call,
                      "--lang does not go with --format yaml, which prints the source");
    }
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    console.out << shown_as(format, ruleset, language_to_show(arguments, ruleset), console);
    return ExitCode::done;
}

}  // namespace

Command show_command() {
    return {.name = "show",
            .summary = "Show who beats whom, as a table or a picture",
            .operands = {ruleset_operand()},
            .options = {{.name = "--format",
                         .value = "FORMAT",
                         .help = "A matrix for the terminal by default; yaml is the source",
                         .choices = {"text", "csv", "markdown", "dot", "svg", "nfg", "yaml"}},
                        {.name = "--lang",
                         .value = "LANGUAGE",
                         .help = "Show the hands' labels in this language, such as ja"}},
            .examples = {"janken show emperor-slave",
                         "janken show lizard-spock --format svg > poster.svg",
                         "janken show classic --format yaml > game.yaml"},
            .run = run_show};
}

}  // namespace janken
