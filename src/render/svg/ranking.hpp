// A game that is a ladder but for a few wins from below, as the ranks of an army are.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "janken/analysis/structure.hpp"

namespace janken::emit {

/// By the places of two rungs, counted from the top.
struct Upset {
    std::size_t winner;
    std::size_t loser;
};

struct Ranking {
    Structure tier;             ///< A ladder, each of whose parts is a hand or some that draw.
    std::vector<Upset> upsets;  ///< The shortest first.
};

/// For a finished game without sides. Nothing if it has no upset or too many, or if its author
/// thinks of it as a cycle.
std::optional<Ranking> find_ranking(const Ruleset& ruleset);

}  // namespace janken::emit
