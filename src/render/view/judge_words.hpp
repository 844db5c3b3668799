// Sentences about a compiled judge, which its text and its JSON share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/judge/judge.hpp"

namespace janken {

/// Ascending numbers, with their runs shortened: "0, 2 or 5 to 9".
std::string number_runs(std::span<const std::uint32_t> numbers, std::string_view conjunction);

/// A sentence for each tier, innermost first, about the players' numbers a and b. The first
/// sentence that applies decides the throw. `noun` is what the sentences call those numbers.
std::vector<std::string> formula_lines(const Formula& formula, std::string_view noun);

/// "the game has no formula: ...", for a judge that is a table.
std::string why_a_table(const Ruleset& ruleset, const Structure& structure);

}  // namespace janken
