#include "apps/cli/play_input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"

namespace janken {
namespace {

/// The bytes kept of a line: far more than any hand, but a bound on an endless line's memory.
constexpr std::size_t longest_typed_line = 20 * limits::name_bytes;

std::atomic<int> player_descriptor = -1;
std::atomic<int> player_interrupted = 0;  ///< The signal's number, or 0.

/// The signal handler. A stream retries an interrupted read, so the input becomes /dev/null.
void end_player_input(int signal) {
    const int saved = errno;
    player_interrupted = signal;
    alarm(2);
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, player_descriptor);
    close(nothing);
    errno = saved;
}

/// The alarm's handler. It raises the first signal again, whose default action ends the process.
void repeat_player_signal(int signal) {
    raise(player_interrupted != 0 ? player_interrupted.load() : signal);
}

}  // namespace

PlayerInput::PlayerInput(Console& console)
    : stream_(&console.in), is_typed_(console.in_is_terminal) {
    player_descriptor = console.in_descriptor.value_or(-1);
    player_interrupted = 0;
    struct sigaction action {};
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (std::size_t i = 0; i < signals.size(); ++i) {
        action.sa_handler = signals[i] == SIGALRM ? repeat_player_signal : end_player_input;
        sigaction(signals[i], &action, &earlier_[i]);
    }
}

PlayerInput::~PlayerInput() {
    if (player_interrupted != 0) {
        alarm(0);
    }
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &earlier_[i], nullptr);
    }
}

std::optional<std::string> PlayerInput::next_line() {
    std::string line;
    char byte = 0;
    while (player_interrupted == 0 && next_byte(byte) && byte != '\n' && byte != '\r') {
        if (line.size() < longest_typed_line) {
            line += byte;
        }
    }
    if (stream_->bad()) {
        throw Failure(Blame::call, "cannot read the hands from standard input");
    }
    if (player_interrupted != 0 || (stream_->eof() && decoded_.text.empty() && line.empty())) {
        return std::nullopt;
    }
    return std::string(trim(line));
}

bool PlayerInput::next_byte(char& byte) {
    while (decoded_.text.empty() && !decoded_.fault && stream_->good()) {
        const std::string_view read(&byte, stream_->get(byte) ? 1 : 0);
        decoded_ = is_typed_ ? Decoded{std::string(read)} : decoder_.convert(read, read.empty());
    }
    if (!decoded_.text.empty()) {
        byte = decoded_.text.front();
        decoded_.text.erase(0, 1);
        return true;
    }
    if (decoded_.fault && player_interrupted == 0) {
        throw Failure(Blame::input,
                      "cannot read the hands from standard input: " + *decoded_.fault);
    }
    return false;
}

}  // namespace janken
