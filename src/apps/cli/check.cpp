#include "api/check.hpp"

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

void print_findings(const Findings& found, const std::string& format, Console& console) {
    for (const Diagnostic& fault : found.fixed) {
        (format == "text" ? console.out : console.err)
            << fmt::format("fixed {}: {}\n", printable(describe(fault.place)), fault.message);
    }
    if (format == "text") {
        console.out << render_diagnostics(found.diagnostics, console.out_palette);
        for (const SoundFile& sound : found.sound) {
            console.out << console.out_palette(Ink::green, printable(sound.file)) << ": "
                        << sound.outline << '\n';
        }
    } else if (format == "github") {
        console.out << findings_for_github(found);
    }
    for (const std::string& failure : found.failures) {
        print_error(console, failure);
    }
}

/// A line that says what `--fix` would do. It does nothing beside a syntax error that it cannot
/// fix.
std::string point_to_fix(const Diagnostics& diagnostics) {
    std::size_t safe = 0;
    for (const Diagnostic& found : diagnostics) {
        if (found.code == Code::syntax && !found.is_fix_safe) {
            return "";
        }
        safe += found.is_fix_safe ? 1U : 0U;
    }
    return safe == 0
               ? ""
               : fmt::format("`--fix` applies {}\n", count_of(safe, "safe fix", "safe fixes"));
}

ExitCode run_check(const Arguments& arguments, Console& console) {
    const std::string format = arguments.value("--format").value_or("text");
    const bool strict = arguments.has("--strict");
    const Findings findings = check_rulesets(
        {.paths = arguments.operands,
         .strict = strict,
         .fix = arguments.has("--fix"),
         .standard_input = [&] { return read_bounded(console.in, "<stdin>"); },
         .progress = [&](const Findings& found) { print_findings(found, format, console); }});
    if (format == "json" || format == "sarif") {
        console.out << (format == "json" ? findings_json : findings_sarif)(findings).line();
    } else {
        console.out.flush();
        console.err << sum_up_diagnostics(findings.diagnostics, strict);
        if (!arguments.has("--fix") && !findings.files.contains("<stdin>")) {
            console.err << point_to_fix(findings.diagnostics);
        }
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
        .options = {{.name = "--strict", .help = "Fail on warnings too, but never on notes"},
                    {.name = "--fix",
                     .help = "First apply the fixes that have only one meaning, in the files"},
                    {.name = "--format",
                     .value = "FORMAT",
                     .help = "Print text for people, the default, or a form that programs read",
                     .choices = {"text", "json", "github", "sarif"}}},
        .examples = {"janken check game.yaml", "janken check --fix game.yaml",
                     "janken check --strict --format github rulesets/"},
        .run = run_check};
}

}  // namespace janken
