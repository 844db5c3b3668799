

#include "api/check.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/display.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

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
        console.out << findings_for_github(found);
    }
    for (const std::string& failure : found.failures) {
        print_error(console, failure);
    }
}

ExitCode run_check(const Arguments& arguments, Console& console) {
    const std::string format = arguments.value("--format").value_or("text");
    const bool strict = arguments.has("--strict");
    const Findings findings = check_rulesets(
        {.paths = arguments.operands,
         .strict = strict,
         .standard_input = [&] { return read_bounded(console.in, "<stdin>"); },
         .progress = [&](const Findings& found) { print_findings(found, format, console); }});
    if (format == "json" || format == "sarif") {
        console.out << (format == "json" ? findings_json : findings_sarif)(findings).line();
    } else {
        console.out.flush();
        console.err << sum_up_diagnostics(findings.diagnostics, strict);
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
                    {.name = "--format",
                     .value = "FORMAT",
                     .help = "Print text for people, the default, or a form that programs read",
                     .choices = {"text", "json", "github", "sarif"}}},
        .examples = {"janken check game.yaml", "janken check --strict --format github rulesets/"},
        .run = run_check};
}

}  // namespace janken
