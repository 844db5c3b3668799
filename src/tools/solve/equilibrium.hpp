// The mixes of hands that no opponent can exploit, in exact fractions. Each player plays for the
// difference in points, which without numbers is 1 for a win and -1 for a loss.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

/// The most hands for which an unbalanced game without sides or numbers is solved.
constexpr std::size_t most_solved_hands = 201;

/// The limits for a game with sides or numbers, counting each side's hands. Past
/// `most_unguessed_hands` there is an answer only if floating point guesses the hands in play, as
/// it nearly always does.
constexpr std::size_t most_guessed_hands = 1000;
constexpr std::size_t most_unguessed_hands = 2 * most_solved_hands;

struct Fraction {
    std::string exact = "0";  ///< In lowest terms: "1/9", "0", "-1".
    double value = 0;
};

/// One player's part in best play. A hand that is not on their side has zeros.
struct Equilibrium {
    /// By hand. Every hand that any equilibrium plays has a share above zero.
    std::vector<Fraction> shares;
    /// By hand: what it gains a round against the opponent's mix, beyond the game's value. That is
    /// zero for a hand that is played, and below zero for every other, which proves that no
    /// equilibrium plays it.
    std::vector<Fraction> returns;
    std::vector<HandId> never_played;
    std::optional<bool> unique;  ///< For both players together. Absent if it was not proved.
};

struct Solution {
    std::array<Equilibrium, 2> seats;  ///< Without sides, the two are equal.
    Fraction value;                    ///< What the first player gains on the second a round.
    std::optional<std::array<Fraction, 2>> points;  ///< With sides: what each earns a round.
};

/// Returns nothing if the game is too large. Every answer has been verified exactly.
std::optional<Solution> solve_game(const Matchups& matchups,
                                   const Progress& progress = no_progress);

/// Solves with the hands sorted by name, so that a game with several equilibria gets the same one
/// however its hands are ordered.
std::optional<Solution> solve_game(const Ruleset& ruleset, const Progress& progress = no_progress);

}  // namespace janken
