// The player's lines, each as soon as it is whole, until the input ends or a signal ends it.
#pragma once

#include <array>
#include <csignal>
#include <istream>
#include <optional>
#include <string>

#include "apps/cli/console.hpp"
#include "janken/text/encoding.hpp"

namespace janken {

/// While one lives, Ctrl-C and SIGTERM end the input and not the process. A second signal does,
/// and so does the first if the game has not ended two seconds later, as when nobody reads its
/// output.
class PlayerInput {
public:
    explicit PlayerInput(Console& console);
    PlayerInput(const PlayerInput&) = delete;
    PlayerInput& operator=(const PlayerInput&) = delete;
    ~PlayerInput();

    /// Trimmed, and perhaps empty. Throws a `Failure` if the input cannot be read.
    std::optional<std::string> next_line();

private:
    bool next_byte(char& byte);

    static constexpr std::array signals{SIGINT, SIGTERM, SIGALRM};

    std::istream* stream_;
    bool is_typed_;  ///< A terminal's text needs no decoding.
    Decoder decoder_;
    Decoded decoded_;  ///< Not yet taken.
    std::array<struct sigaction, signals.size()> earlier_{};
};

}  // namespace janken
