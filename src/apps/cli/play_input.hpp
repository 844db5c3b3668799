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

/// While a `PlayerInput` exists, Ctrl-C and SIGTERM end the input, so that the game can print its
/// summary. The process ends at a second signal, or two seconds after the first, as when nobody
/// reads its output.
class PlayerInput {
public:
    explicit PlayerInput(Console& console);
    PlayerInput(const PlayerInput&) = delete;
    PlayerInput& operator=(const PlayerInput&) = delete;
    ~PlayerInput();

    /// The next line, trimmed; nothing at the end. Throws a `Failure` if the input cannot be read.
    std::optional<std::string> next_line();

private:
    bool next_byte(char& byte);

    static constexpr std::array signals{SIGINT, SIGTERM, SIGALRM};

    std::istream* stream_;
    bool is_typed_;  ///< A terminal's text needs no decoding.
    Decoder decoder_;
    Decoded decoded_;  ///< Text that is decoded but not yet returned.
    std::array<struct sigaction, signals.size()> earlier_{};
};

}  // namespace janken
