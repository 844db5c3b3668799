#include "apps/cli/common.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {

Operand ruleset_operand(std::string_view name) {
    return {.name = name,
            .help = "A built-in's name, a file, or - for standard input",
            .completion = Completion::ruleset};
}

bool names_a_ruleset(const std::string& operand) {
    return operand == "-" || builtin_text(operand) ||
           status_on_disk(operand).type != std::filesystem::file_type::not_found;
}

Loaded load_operand(const std::string& operand, Console& console, Warnings warnings) {
    if (operand == "-") {
        return load_bytes(read_bounded(console.in, "<stdin>"), "<stdin>", {.warnings = warnings});
    }
    return load_ruleset(operand, {.warnings = warnings});
}

Loaded load_despite(std::initializer_list<Code> codes, const std::string& operand,
                    Console& console) {
    Loaded loaded = load_operand(operand, console, Warnings::urgent);
    const Diagnostics& found = loaded.diagnostics;
    console.err << render_diagnostics(found, console.err_palette);
    if (!fails_only_by(loaded, codes)) {
        const auto errors = ranges::count_if(found, is_error);
        throw Failure(Blame::input,
                      fmt::format("cannot use {}: it has {}",
                                  operand == "-" ? "the ruleset" : printable(operand),
                                  count_of(static_cast<std::uint64_t>(errors), "error")));
    }
    return loaded;
}

Ruleset sound_ruleset(const std::string& operand, Console& console) {
    return load_despite({}, operand, console).ruleset.value();
}

Flag format_option() {
    return {.name = "--format",
            .value = "FORMAT",
            .help = "Print text for people, the default, or JSON",
            .choices = {"text", "json"}};
}

bool wants_json(const Arguments& arguments) {
    return arguments.value("--format") == "json";
}

Flag engine_option() {
    return {.name = "--engine",
            .value = "ENGINE",
            .help = "Force a judge; by default the formula, where there is one",
            .choices = {"auto", "formula", "table"}};
}

Engine chosen_engine(const Arguments& arguments) {
    const auto name = arguments.value("--engine");
    if (name == "formula") {
        return Engine::formula;
    }
    return name == "table" ? Engine::table : Engine::automatic;
}

Flag first_to_option() {
    return {.name = "--first-to", .value = "K", .help = "A match goes to the first with K wins"};
}

Flag best_of_option() {
    return {.name = "--best-of", .value = "N", .help = "The same as --first-to N/2+1"};
}

std::optional<std::uint64_t> wins_needed(const Arguments& arguments) {
    constexpr std::uint64_t longest_match = 1'000'000'000'000;
    if (arguments.has("--first-to") && arguments.has("--best-of")) {
        throw Failure(Blame::call, "give either --first-to or --best-of, not both");
    }
    if (const auto rounds = arguments.number("--best-of", 1, longest_match)) {
        return *rounds / 2 + 1;
    }
    return arguments.number("--first-to", 1, longest_match);
}

Flag first_to_points_option() {
    return {.name = "--first-to-points",
            .value = "N",
            .help = "A match goes to the first who has N points and leads"};
}

std::optional<Points> points_needed(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.value("--first-to-points");
    if (!text) {
        return std::nullopt;
    }
    if (wins_needed(arguments)) {
        throw Failure(Blame::call,
                      "--first-to-points cannot go with --first-to or --best-of, which count wins");
    }
    const std::variant<Points, NumberFault> number = parse_points(*text);
    const Points* const points = std::get_if<Points>(&number);
    if (points == nullptr || *points <= Points{}) {
        throw Failure(Blame::call,
                      "--first-to-points takes a number above 0 and up to a billion, "
                      "of at most six places, not " +
                          backquoted(*text));
    }
    return *points;
}

}  // namespace janken
