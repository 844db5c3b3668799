#include <algorithm>

#include <fmt/format.h>

#include "api/check.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

void print_findings(const Findings& found, const std::string& format, Console& console) {
    if (format == "text") {
        console.out << render_diagnostics(found.diagnostics, console.out_palette);
        for (const SoundFile& sound : found.sound) {
            console.out << console.out_palette(Ink::green, printable(sound.file)) << ": "
                        << sound.outline << '\n';
        }
    } else if (format == "github") {
        console.out << diagnostics_for_github(found.diagnostics);
    }
    for (const std::string& failure : found.failures) {
        console.out.flush();
        console.err << console.err_palette(Ink::red, "error") << ": " << failure << '\n';
    }
}

void print_check_totals(const Diagnostics& diagnostics, bool strict, Console& console) {
    const auto errors =
        static_cast<std::size_t>(std::count_if(diagnostics.begin(), diagnostics.end(), is_error));
    const std::size_t warnings = diagnostics.size() - errors;
    std::vector<std::string> counts;
    if (errors > 0) {
        counts.push_back(count_of(errors, "error"));
    }
    if (warnings > 0) {
        counts.push_back(count_of(warnings, "warning") +
                         (strict ? ", which --strict refuses" : ""));
    }
    console.out.flush();
    console.err << fmt::format("{}; `janken explain {}` says more\n", list_of(counts),
                               entry_of(diagnostics.front().code).name);
}

ExitCode run_check(const Arguments& arguments, Console& console) {
    const std::string format = arguments.value("--format").value_or("text");
    const bool strict = arguments.has("--strict");
    const Findings findings = check_rulesets(
        {.paths = arguments.operands,
         .strict = strict,
         .load =
             [&](const std::string& name) { return load_operand(name, console, Warnings::all); },
         .progress = [&](const Findings& found) { print_findings(found, format, console); }});
    if (format == "json" || format == "sarif") {
        console.out << (format == "json" ? findings_as_json(findings)
                                         : findings_as_sarif(findings));
    } else if (!findings.diagnostics.empty()) {
        print_check_totals(findings.diagnostics, strict, console);
    }
    if (!findings.failures.empty()) {
        return ExitCode::bad_call;
    }
    return findings.ok ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Find every gap, contradiction and mistake in rulesets",
        .operands = {{.name = "PATH",
                      .help = "A file, a folder of .yaml and .yml files, a built-in's name, or - "
                              "for standard input",
                      .most = any_number,
                      .completion = Completion::ruleset}},
        .options = {{.name = "--strict", .help = "Fail on warnings too"},
                    {.name = "--format",
                     .value = "FORMAT",
                     .help = "Print text for people, the default, or a form that programs read",
                     .choices = {"text", "json", "github", "sarif"}}},
        .examples = {"janken check game.yaml", "janken check --strict --format github rulesets/"},
        .run = run_check};
}

}  // namespace janken
