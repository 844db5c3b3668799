#include "api/compile.hpp"

#include <set>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "codegen/code.hpp"
#include "io/replace_file.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/paths.hpp"
#include "janken/text/prose.hpp"
#include "render/json/json.hpp"
#include "render/text/judge_text.hpp"

namespace janken {
namespace {

/// The file of `--output`, unless that is standard output.
std::optional<std::string> output_file(const Arguments& arguments) {
    const std::optional<std::string> file = arguments.value("--output");
    if (file == "") {
        throw Failure(Blame::call, "--output needs the name of a file");
    }
    if (arguments.has("--check") && file.value_or("-") == "-") {
        throw Failure(Blame::call, "--check compares the code with a file; name it with -o");
    }
    return file == "-" ? std::nullopt : file;
}

std::optional<std::string> chosen_target(const Arguments& arguments) {
    const std::optional<std::string> file = arguments.value("--output");
    if (!file || arguments.has("--to")) {
        return arguments.value("--to");
    }
    if (std::optional<std::string> target = target_of_file(*file)) {
        return target;
    }
    throw Failure(Blame::call, fmt::format("the name {} does not tell the language; choose one "
                                           "with --to",
                                           backquoted(*file)));
}

/// The rules are in the ruleset's own file, and in those that it takes hands or rules from.
void refuse_overwriting_rules(const Ruleset& ruleset, const std::string& file) {
    std::set<SourcePtr> sources{ruleset.source};
    for (const Hand& hand : ruleset.hands.list) {
        sources.insert(hand.place.source);
    }
    for (const Reason& reason : ruleset.reasons) {
        sources.insert(reason.place.source);
    }
    for (const SourcePtr& source : sources) {
        if (std::error_code missing;
            source && std::filesystem::equivalent(source->name, file, missing)) {
            throw Failure(Blame::call,
                          backquoted(file) + " holds the rules; write the code to another file");
        }
    }
}

ExitCode check_source_file(const std::string& file, const std::string& source, Console& console) {
    if (file_holds(file, source)) {
        return ExitCode::done;
    }
    const bool is_missing = status_on_disk(file).type == std::filesystem::file_type::not_found;
    console.err << fmt::format("{} is {}; the same call without --check writes it\n",
                               backquoted(file), is_missing ? "missing" : "out of date");
    return ExitCode::differences;
}

ExitCode run_compile(const Arguments& arguments, Console& console) {
    const std::optional<std::string> file = output_file(arguments);
    const CompileRequest request{chosen_engine(arguments), chosen_target(arguments),
                                 arguments.has("--full"), arguments.value("--namespace")};
    check_request(request);
    if (request.language && wants_json(arguments)) {
        throw Failure(Blame::call,
                      "--to and -o give source code, so they cannot go with --format json");
    }
    const Ruleset ruleset = sound_ruleset(arguments.operands.front(), console);
    const Compiled compiled = compile_game(ruleset, request);
    for (const std::string& note : compiled.notes) {
        console.err << "note: " << note << '\n';
    }
    if (file && arguments.has("--check")) {
        return check_source_file(*file, compiled.source.value(), console);
    }
    if (file) {
        refuse_overwriting_rules(ruleset, *file);
        update_file(*file, compiled.source.value());
        if (request.language == "java" && portable_path(*file).filename() != compiled.file_name) {
            console.err << "note: javac needs the file to be named " << compiled.file_name << '\n';
        }
    } else if (compiled.source) {
        console.out << *compiled.source;
    } else if (wants_json(arguments)) {
        console.out << judge_json(ruleset, compiled.judge).line();
    } else {
        console.out << render_judge(ruleset, compiled.judge, console.out_palette);
    }
    return ExitCode::done;
}

}  // namespace

Command compile_command() {
    std::vector<std::string_view> targets = target_names();
    for (const std::string_view name : other_target_names()) {
        targets.push_back(name);
    }
    return {
        .name = "compile",
        .summary = "Explain a ruleset's judge, or write it in another language",
        .operands = {ruleset_operand()},
        .options = {{.name = "--to",
                     .value = "LANGUAGE",
                     .help = "Print the judge as one source file with no dependency",
                     .choices = targets},
                    {.name = "--output",
                     .value = "FILE",
                     .help = "Write it to a file, whose extension can stand for --to",
                     .completion = Completion::file,
                     .short_name = "-o"},
                    {.name = "--check",
                     .help = "Write nothing, and exit with 3 if that file is missing or differs"},
                    {.name = "--full",
                     .help = "Add parse, winners, label, verb, code and from_code to the code"},
                    {.name = "--namespace",
                     .value = "NAME",
                     .help = "Its namespace or package; in C, a prefix"},
                    engine_option(),
                    format_option()},
        .examples = {"janken compile emperor-slave", "janken compile lizard-spock --to python",
                     "janken compile classic -o game.ts",
                     "janken compile stratego --to csharp --full --namespace My.Game"},
        .run = run_compile};
}

}  // namespace janken
