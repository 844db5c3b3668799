// Mixes of hands to draw from at random. A seed gives the same hands on every platform, because the
// weights are whole numbers and no distribution of the standard library is used.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/play/payoffs.hpp"

namespace janken {

struct Mix {
    std::vector<std::uint64_t> weights;  ///< By hand.
    /// For an estimated equilibrium, the most that a best reply gains a round from its error.
    double weakness = 0;
};

/// A mix for each seat.
using Mixes = std::array<Mix, 2>;

Mixes uniform_mixes(const Matchups& matchups);

/// The most hands on a side for which the exact equilibrium is worth the player's wait.
constexpr std::size_t most_hands_solved_in_play = 101;

/// The equilibrium, or an estimate of it for a larger game that is not balanced.
Mixes safe_mixes(const Ruleset& ruleset);

/// What the mix gains a round against the best reply to it.
double assured_gain(const Payoffs& payoffs, const Mix& mix);

HandId draw_hand(const Mix& mix, std::mt19937_64& random);

}  // namespace janken
