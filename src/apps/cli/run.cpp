#include "apps/cli/run.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/help.hpp"
#include "apps/cli/parse.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

void choose_colours(const std::string& when, Console& console) {
    const bool welcome = console.variable("NO_COLOR").empty() && console.variable("TERM") != "dumb";
    const auto on = [&](bool is_terminal) {
        return when == "always" || (when == "auto" && welcome && is_terminal);
    };
    console.out_palette = {on(console.out_is_terminal)};
    console.err_palette = {on(console.err_is_terminal)};
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
        names.emplace_back(command.name);
    }
    const std::string hint = did_you_mean(name, names);
    throw Failure(Blame::call,
                  fmt::format("{} is not a command{}", backquoted(name),
                              hint.empty() ? "; the commands are " + list_of(names) : hint));
}

ExitCode dispatch(std::vector<std::string> words, Console& console) {
    const std::vector<Command> commands = all_commands();
    // `--color` may come before the command's name, as it does for many programs.
    if (!words.empty() && words[0].starts_with("--color")) {
        const std::ptrdiff_t length = words[0] == "--color" ? 2 : 1;
        if (std::ssize(words) > length) {
            std::rotate(words.begin(), words.begin() + length, words.begin() + length + 1);
        }
    }
    if (words.empty()) {
        console.err << overview(commands);
        return ExitCode::bad_call;
    }
    const std::string name = words.front();
    words.erase(words.begin());
    if (name == "--version") {
        console.out << "janken " JANKEN_VERSION "\n";
        return ExitCode::done;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        console.out << (words.empty() ? overview(commands)
                                      : help_for(find_command(commands, words[0])));
        return ExitCode::done;
    }
    const Command& command = find_command(commands, name);
    const Arguments arguments = parse_arguments(command, words);
    if (arguments.has("--help")) {
        console.out << help_for(command);
        return ExitCode::done;
    }
    choose_colours(arguments.value("--color").value_or("auto"), console);
    return command.run(arguments, console);
}

ExitCode report_failure(const std::string& message, ExitCode status, Console& console) {
    console.out.exceptions(std::ios::goodbit);
    console.out.flush();
    console.err << console.err_palette(Ink::red, "error") << ": " << message << '\n';
    return status;
}

}  // namespace

ExitCode run(std::vector<std::string> words, Console& console) {
    choose_colours("auto", console);
    try {
        console.out.exceptions(std::ios::badbit | std::ios::failbit);
        const ExitCode status = dispatch(std::move(words), console);
        console.out.flush();
        console.out.exceptions(std::ios::goodbit);
        return status;
    } catch (const Failure& failure) {
        return report_failure(
            failure.what(),
            failure.blame == Blame::input ? ExitCode::bad_input : ExitCode::bad_call, console);
    } catch (const std::bad_alloc&) {
        return report_failure("out of memory", ExitCode::bad_call, console);
    } catch (const std::exception& error) {
        const int cause = errno;
        if (console.out.good()) {
            return report_failure(printable(error.what()), ExitCode::bad_call, console);
        }
        console.out.exceptions(std::ios::goodbit);
        if (cause == EPIPE) {
            return ExitCode::done;  // The reader has all that it wants.
        }
        return report_failure("cannot write the output: " + std::generic_category().message(cause),
                              ExitCode::bad_call, console);
    }
}

}  // namespace janken
