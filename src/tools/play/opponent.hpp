// The computer's side of a game, for the terminal and the browser alike. Its hand is fixed before
// the player's is given, so it has no way to cheat.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <string_view>

#include "tools/play/adviser.hpp"
#include "tools/play/round.hpp"

namespace janken {

enum class Strategy : std::uint8_t { random, equilibrium, adaptive, expert };

/// The names of the strategies, in the order of `Strategy`.
constexpr std::array<std::string_view, 4> strategy_names{"random", "equilibrium", "adaptive",
                                                         "expert"};

std::optional<Strategy> find_strategy(std::string_view name);

class Computer {
public:
    /// `ruleset` must outlive it. The computer takes the seat that is not the player's.
    Computer(const Ruleset& ruleset, Strategy strategy, std::uint64_t seed,
             Seat player_seat = Seat::first);

    /// Plays a round. The hand must be on the player's side.
    PlayedRound play(HandId player);

    /// The mix that the computer draws from when it follows no prediction.
    const Mix& mix() const { return mixes_[index(payoffs_.seat())]; }

private:
    HandId choose();

    Payoffs payoffs_;
    Mixes mixes_;
    std::mt19937_64 random_;
    std::optional<Adviser> adviser_;
    HandId chosen_{};
};

}  // namespace janken
