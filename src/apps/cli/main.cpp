#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "apps/cli/run.hpp"

int main(int argc, char** argv) {
    // A closed pipe then shows as a failed write, and the run keeps its exit status.
    std::signal(SIGPIPE, SIG_IGN);
    std::ios::sync_with_stdio(false);
    janken::Console console{.in = std::cin,
                            .out = std::cout,
                            .err = std::cerr,
                            .in_descriptor = STDIN_FILENO,
                            .out_descriptor = STDOUT_FILENO,
                            .err_descriptor = STDERR_FILENO,
                            .in_is_terminal = isatty(STDIN_FILENO) != 0,
                            .out_is_terminal = isatty(STDOUT_FILENO) != 0,
                            .err_is_terminal = isatty(STDERR_FILENO) != 0,
                            .variable = [](const char* name) {
                                const char* value = std::getenv(name);
                                return std::string(value == nullptr ? "" : value);
                            }};
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        console.columns = size.ws_col;
    }
    return static_cast<int>(janken::run({argv + 1, argv + argc}, console));
}
