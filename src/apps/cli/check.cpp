#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"
#include "tools/render/diagnostics/findings.hpp"
#include "tools/render/text/outline.hpp"

namespace janken {
namespace {

/// Hidden entries are left out, as they hold other programs' YAML.
void find_ruleset_files(const std::filesystem::path& folder, std::vector<std::string>& files) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string ending = fold(entry.path().extension().string());
        if (entry.path().filename().string().starts_with('.')) {
            continue;
        }
        if (entry.is_directory() && !entry.is_symlink()) {
            find_ruleset_files(entry.path(), files);
        } else if ((ending == ".yaml" || ending == ".yml") && !entry.is_other()) {
            files.push_back(entry.path().string());
        }
    }
}

std::vector<std::string> rulesets_named_by(const std::string& operand) {
    std::error_code ignored;
    if (builtin_text(operand) || operand == "-" ||
        !std::filesystem::is_directory(operand, ignored)) {
        return {operand};
    }
    std::vector<std::string> files;
    try {
        find_ruleset_files(operand, files);
    } catch (const std::filesystem::filesystem_error& error) {
        throw cannot_read(error.path1().string(), error.code().message());
    }
    if (files.empty()) {
        throw Failure(Blame::call, fmt::format("the folder `{}` holds no .yaml or .yml file",
                                               printable(operand)));
    }
    std::sort(files.begin(), files.end());
    return files;
}

struct CheckRun {
    Console& console;
    std::string format;
    Findings findings;
    std::set<std::string> seen;  ///< A parent's errors come again with each child.

    bool is_for_people() const { return format == "text" || format == "github"; }
};

void check_ruleset(const std::string& name, CheckRun& run) {
    Console& console = run.console;
    Loaded loaded = load_operand(name, console, Warnings::all);
    std::erase_if(loaded.diagnostics, [&](const Diagnostic& found) {
        const auto file = std::filesystem::path(found.place.source->name).lexically_normal();
        return !run.seen
                    .insert(fmt::format("{}:{}:{}", file.string(), found.place.span.begin,
                                        found.message))
                    .second;
    });
    if (run.format == "text") {
        console.out << render_diagnostics(loaded.diagnostics, console.out_palette);
    } else if (run.format == "github") {
        console.out << diagnostics_for_github(loaded.diagnostics);
    }
    std::move(loaded.diagnostics.begin(), loaded.diagnostics.end(),
              std::back_inserter(run.findings.diagnostics));
    if (!loaded.ruleset) {
        return;
    }
    const Ruleset& ruleset = *loaded.ruleset;
    const Judge compiled = compile_judge(ruleset);
    run.findings.sound.push_back({ruleset.source->name, ruleset.hands.size(),
                                  compiled.formula.has_value(), ruleset.otherwise_count});
    if (run.format == "text") {
        console.out << console.out_palette(Ink::green, printable(ruleset.source->name)) << ": "
                    << outline_of(ruleset, compiled) << '\n';
    }
}

/// A path that cannot be read does not keep the others from being checked.
template <typename Work>
void carry_on_after_failure(CheckRun& run, Work work) {
    try {
        work();
    } catch (const Failure& failure) {
        run.findings.failures.emplace_back(failure.what());
        run.console.out.flush();
        run.console.err << run.console.err_palette(Ink::red, "error") << ": " << failure.what()
                        << '\n';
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
    CheckRun run{console, arguments.value("--format").value_or("text")};
    for (const std::string& operand : arguments.operands) {
        carry_on_after_failure(run, [&] {
            for (const std::string& name : rulesets_named_by(operand)) {
                carry_on_after_failure(run, [&] { check_ruleset(name, run); });
            }
        });
    }
    Findings& findings = run.findings;
    const bool strict = arguments.has("--strict");
    const bool at_fault = strict ? !findings.diagnostics.empty() : has_errors(findings.diagnostics);
    findings.ok = !at_fault && findings.failures.empty();
    if (!run.is_for_people()) {
        console.out << (run.format == "json" ? findings_as_json(findings)
                                             : findings_as_sarif(findings));
    } else if (!findings.diagnostics.empty()) {
        print_check_totals(findings.diagnostics, strict, console);
    }
    if (!findings.failures.empty()) {
        return ExitCode::bad_call;
    }
    return at_fault ? ExitCode::bad_input : ExitCode::done;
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
