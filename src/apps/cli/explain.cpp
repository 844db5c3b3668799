#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/output/json.hpp"

namespace janken {
namespace {

std::string indented_example(std::string_view yaml) {
    std::string indented;
    for (const char byte : yaml) {
        indented += indented.empty() || indented.back() == '\n' ? "    " : "";
        indented += byte;
    }
    return indented;
}

Json code_entry_json(const CodeEntry& entry) {
    return {{"code", entry.name},       {"severity", severity_of(entry)},
            {"summary", entry.summary}, {"explanation", entry.explanation},
            {"failing", entry.failing}, {"mended", entry.fixed}};
}

void list_codes(bool as_json, Console& console) {
    Json codes = Json::array();
    std::string lines;
    for (const CodeEntry& entry : catalogue()) {
        codes.push_back(code_entry_json(entry));
        lines += fmt::format("{:20}{:9}{}\n", entry.name, severity_of(entry), entry.summary);
    }
    console.out << (as_json ? json_line({{"codes", codes}}) : lines);
}

ExitCode run_explain(const Arguments& arguments, Console& console) {
    if (arguments.operands.empty()) {
        list_codes(wants_json(arguments), console);
        return ExitCode::done;
    }
    const std::string& name = arguments.operands.front();
    const auto code = find_code(fold(name));
    if (!code) {
        const std::string hint = did_you_mean(name, code_names());
        throw Failure(Blame::call, backquoted(name) + " is not the code of a diagnostic" +
                                       (hint.empty() ? "; `janken explain` lists them" : hint));
    }
    const CodeEntry& entry = entry_of(*code);
    if (wants_json(arguments)) {
        console.out << json_line(code_entry_json(entry));
        return ExitCode::done;
    }
    console.out << fmt::format(
        "{}: {}\n\n{}\n\nFor example:\n\n{}\nFixed:\n\n{}",
        console.out_palette(entry.severity == Severity::error ? Ink::red : Ink::yellow,
                            fmt::format("{}[{}]", severity_of(entry), entry.name)),
        entry.summary, wrap(entry.explanation, 80), indented_example(entry.failing),
        indented_example(entry.fixed));
    return ExitCode::done;
}

}  // namespace

Command explain_command() {
    return {.name = "explain",
            .summary = "Say what a diagnostic means, with an example and its fix",
            .operands = {{.name = "CODE",
                          .help = "The code in an error's brackets; without one, all are listed",
                          .fewest = 0,
                          .completion = Completion::diagnostic_code}},
            .options = {format_option()},
            .examples = {"janken explain gap"},
            .run = run_explain};
}

}  // namespace janken
