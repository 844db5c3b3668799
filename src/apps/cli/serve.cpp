// The server is a program of its own, which this command turns into. So `janken` builds without
// Boost, and sooner.
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/language.hpp"
#include "apps/cli/play_options.hpp"
#include "apps/serve/launch.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"

namespace janken {
namespace {

std::filesystem::path own_executable() {
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

[[noreturn]] void become_server(std::vector<std::string> words) {
    const std::string program = own_executable().replace_filename("janken-serve");
    words.insert(words.begin(), program);
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    execv(program.c_str(), pointers.data());
    const std::string cause = std::generic_category().message(errno);
    throw Failure(Blame::call, fmt::format("cannot start `{}`: {}; it belongs beside `janken`",
                                           printable(program), cause));
}

ExitCode run_serve(const Arguments& arguments, Console& console) {
#ifdef __EMSCRIPTEN__
    throw Failure(Blame::call,
                  "the npm package has no `serve`; use `janken play` in a terminal, the playground "
                  "in a browser, or a janken built from source");
#endif
    const std::string host = arguments.value("--host").value_or("127.0.0.1");
    // To the system, no address means every address.
    if (host.empty()) {
        throw Failure(Blame::call, "--host needs an address or a name");
    }
    become_server(web::words_of({
        .ruleset = played_ruleset(arguments),
        .host = host,
        .port = static_cast<std::uint16_t>(arguments.number("--port", 0, 65535).value_or(8080)),
        .language = chosen_language(arguments, console),
        .browser_picks_language = !arguments.has("--lang"),
        .strategy = chosen_strategy(arguments),
        .seed = chosen_seed(arguments),
        .colour = console.err_palette.colour,
        .side = arguments.value("--side"),
    }));
}

}  // namespace

Command serve_command() {
    return {
        .name = "serve",
        .summary = "Play in a browser, and watch the rules as you write them",
        .operands = {played_operand()},
        .options =
            {{.name = "--port", .value = "PORT", .help = "By default 8080; 0 picks a free one"},
             {.name = "--host", .value = "ADDRESS", .help = "Listen here instead of on 127.0.0.1"},
             language_option(),
             opponent_option(),
             side_option(),
             seed_option()},
        .examples = {"janken serve emperor-slave --lang ja", "janken serve game.yaml --port 0"},
        .run = run_serve};
}

}  // namespace janken
