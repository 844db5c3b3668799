#include "support/run.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <sstream>

#include "apps/cli/run.hpp"
#include "support/files.hpp"

namespace janken::test {

Ran run_janken(const std::vector<std::string>& words, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Console console{.in = in, .out = out, .err = err};
    const ExitCode status = run(words, console);
    return {static_cast<int>(status), out.str(), err.str()};
}

Ran run_shell(const std::string& line, const std::filesystem::path& folder) {
    const TempFolder captured;
    const std::string script = "cd " + shell_quoted(folder.empty() ? "." : folder) + " && (" +
                               line + "\n) </dev/null >" + shell_quoted(captured.path() / "out") +
                               " 2>" + shell_quoted(captured.path() / "err");
    // NOLINTNEXTLINE(bugprone-command-processor): running a line of shell is the purpose.
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(captured.path() / "out"),
            read_text(captured.path() / "err")};
}

std::string program() {
    return shell_quoted(JANKEN_PROGRAM);
}

std::string shell_quoted(const std::string& word) {
    std::string quoted = "'";
    for (const char byte : word) {
        quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    }
    return quoted + "'";
}

}  // namespace janken::test
