// The player's lines, each as soon as it is whole, until the input ends or a signal ends it.
#pragma once

#include <array>
#include <csignal>
#include <istream>
#include <optional>
#include <sstream>
#include <string>

#include "apps/cli/console.hpp"

namespace janken {

/// While one lives, Ctrl-C and SIGTERM end the input and not the process. A second signal does.
class PlayerInput {
public:
    explicit PlayerInput(Console& console);
    PlayerInput(const PlayerInput&) = delete;
    PlayerInput& operator=(const PlayerInput&) = delete;
    ~PlayerInput();

    /// Trimmed, and perhaps empty. Throws a `Failure` if the input cannot be read.
    std::optional<std::string> next_line();

private:
    void decode_rest();

    static constexpr std::array signals{SIGINT, SIGTERM};

    std::istream* stream_;
    std::istringstream decoded_;
    bool started_;
    std::array<struct sigaction, signals.size()> earlier_{};
};

}  // namespace janken
