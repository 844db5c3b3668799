#include <poll.h>

#include <cerrno>
#include <csignal>
#include <limits>

#include "apps/cli/commands.hpp"
#include "apps/lsp/server.hpp"

namespace janken {
namespace {

bool is_running(std::int64_t process) {
    return process > 0 && process <= std::numeric_limits<pid_t>::max() &&
           (kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM);
}

ExitCode run_lsp(const Arguments& /*arguments*/, Console& console) {
    if (console.in_is_terminal) {
        console.err << "`janken lsp` is for an editor to start, and is waiting for one; Ctrl-C "
                       "ends it\n";
    }
    const auto input_within = [&](std::chrono::milliseconds time) {
        pollfd input{console.in_descriptor.value_or(-1), POLLIN, 0};
        return !console.in_descriptor || console.in.rdbuf()->in_avail() != 0 ||
               poll(&input, 1, static_cast<int>(time.count())) > 0;
    };
    const bool was_shut_down = lsp::serve({console.in, console.out, input_within, is_running});
    return was_shut_down ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command lsp_command() {
    return {.name = "lsp",
            .summary = "Check rulesets as they are typed, as an editor's language server",
            .options = {{.name = "--stdio",
                         .help = "Talk on standard input and output, as it always does"}},
            .examples = {"janken lsp"},
            .run = run_lsp};
}

}  // namespace janken
