#include "apps/cli/run.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/help.hpp"
#include "io/options.hpp"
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

/// Other programs' names for each command. They are not aliases: typing one only gives a hint.
constexpr auto other_programs_words = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"compile", " export generate gen codegen build emit "},
     {"check", " validate verify lint "},
     {"import", " convert "},
     {"new", " init create "},
     {"list", " ls "},
     {"show", " print view render "},
     {"analyze", " solve "},
     {"diff", " compare "}});

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
        names.emplace_back(command.name);
    }
    std::string hint = did_you_mean(name, names);
    for (const auto& [command, words] : other_programs_words) {
        if (words.find(" " + name + " ") != std::string_view::npos) {
            hint = fmt::format("; did you mean `{}`?", command);
        }
    }
    if (hint.empty()) {
        hint = "; the commands are " + list_of(names, "and", names.size());
    }
    throw Failure(Blame::call, fmt::format("{} is not a command{}", backquoted(name), hint));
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
    if (command.is_streaming) {
        ExitCode status = ExitCode::done;
        until_output_fails(console, [&] { status = command.run(arguments, console); });
        return status;
    }
    return command.run(arguments, console);
}

ExitCode dispatch_or_report(std::vector<std::string> words, Console& console) {
    try {
        return dispatch(std::move(words), console);
    } catch (const Failure& failure) {
        print_error(console, with_flags(failure));
        return failure.blame == Blame::input ? ExitCode::bad_input : ExitCode::bad_call;
    } catch (const std::bad_alloc&) {
        print_error(console, "out of memory");
    } catch (const std::exception& error) {
        print_error(console, printable(error.what()));
    }
    return ExitCode::bad_call;
}

/// Wraps a stream's buffer to keep the `errno` of a failed write, which a stream forgets.
class WatchedOutput : public std::streambuf {
public:
    explicit WatchedOutput(std::ostream& stream) : stream_(stream), buffer_(stream.rdbuf(this)) {}
    WatchedOutput(const WatchedOutput&) = delete;
    WatchedOutput& operator=(const WatchedOutput&) = delete;
    ~WatchedOutput() override { stream_.rdbuf(buffer_); }

    int cause() const { return cause_; }

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return went_well(buffer_->sputn(text, size) == size) ? size : 0;
    }

    int overflow(int byte) override {
        return went_well(buffer_->sputc(static_cast<char>(byte)) != EOF) ? byte : EOF;
    }

    int sync() override { return went_well(buffer_->pubsync() == 0) ? 0 : -1; }

    bool went_well(bool success) {
        cause_ = success ? cause_ : errno;
        return success;
    }

    std::ostream& stream_;
    std::streambuf* buffer_;
    int cause_ = 0;
};

}  // namespace

ExitCode run(std::vector<std::string> words, Console& console) {
    choose_colours("auto", console);
    const WatchedOutput output(console.out);
    const ExitCode status = dispatch_or_report(std::move(words), console);
    // A reader that closes the pipe has all that it wants.
    if (console.out.flush() || output.cause() == EPIPE) {
        return status;
    }
    print_error(console,
                "cannot write the output: " + std::generic_category().message(output.cause()));
    return ExitCode::bad_call;
}

}  // namespace janken
