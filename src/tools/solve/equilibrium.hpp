// The mix of hands that no opponent can exploit, in exact fractions. A win is worth 1, a loss -1.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// The most hands for which a game that is not balanced is solved.
constexpr std::size_t most_solved_hands = 201;

struct Fraction {
    std::string exact;  ///< In lowest terms: "1/9", "0", "1".
    double value = 0;
};

struct Equilibrium {
    /// By hand. Every hand that any equilibrium plays has a share above zero.
    std::vector<Fraction> shares;
    /// By hand: what it wins a round, on average, against `shares`. That is zero for a hand that is
    /// played, and below zero for every other, which proves that no equilibrium plays it.
    std::vector<Fraction> returns;
    std::vector<HandId> never_played;
    std::optional<bool> unique;  ///< Absent, rarely, past `most_solved_hands`.
};

/// Told the stage of long work, and how many steps it has taken.
using Progress = std::function<void(std::string_view stage, std::size_t steps)>;

/// Nothing if the game is too large. Every answer has been verified exactly.
std::optional<Equilibrium> find_equilibrium(const Relation& relation,
                                            const Progress& progress = {});

}  // namespace janken
