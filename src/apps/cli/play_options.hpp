// The operand and options that `play` and `serve` share.
#pragma once

#include <cstdint>
#include <string>

#include "apps/cli/command.hpp"
#include "tools/play/opponent.hpp"

namespace janken {

/// RULESET, which is `classic` when left out.
Operand played_operand();
std::string played_ruleset(const Arguments& arguments);

Flag opponent_option();
Strategy chosen_strategy(const Arguments& arguments);

/// `--side NAME`, whose value goes to `seat_of_side`.
Flag side_option();

/// `--seed N`. Without it, each run has a new seed.
Flag seed_option();
std::uint64_t chosen_seed(const Arguments& arguments);

}  // namespace janken
