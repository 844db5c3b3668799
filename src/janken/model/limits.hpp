// The limits of the format. docs/reference/rulesets.md states them to users.
#pragma once

#include <cstddef>

namespace janken::limits {

constexpr int version = 1;
constexpr std::size_t fewest_hands = 2;
constexpr std::size_t hands = 4096;
/// Hands in a game with a number for each cell: a chart, or points that name an opponent.
constexpr std::size_t charted_hands = 2048;
constexpr std::size_t file_bytes = std::size_t{4} << 20U;
constexpr std::size_t depth = 32;  ///< Levels of YAML nesting, of tiers, and of `extends`.
constexpr std::size_t name_bytes = 200;
constexpr std::size_t parts = 16;  ///< Of one compound.

/// Scalars, lists and maps in a file, with aliases expanded. 1,500 hands with every pair listed
/// fit.
constexpr std::size_t values = 1'200'000;

/// The bytes of all the scalars in a file, with aliases expanded.
constexpr std::size_t expanded_bytes = std::size_t{16} << 20U;

/// Pairs that a file's rules claim, repeats included: eight times all the pairs of the largest
/// game.
constexpr std::size_t claims = std::size_t{1} << 26U;

/// Hands that all the tiers stand for, repeats included.
constexpr std::size_t tier_members = std::size_t{1} << 22U;

}  // namespace janken::limits
