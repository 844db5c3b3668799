// Slow and plain answers to what `balance` is asked, which share no code with it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <random>

#include "tools/balance/search/puzzle.hpp"

namespace janken::test {

struct Cost {
    std::size_t steps = 0;
    std::size_t verb_steps = 0;
    std::size_t draws = 0;  ///< In open pairs.
    std::size_t new_draws = 0;
};

/// Counts an answer's cost. Expects that no kept pair changed, and that no forbidden draw was made.
Cost cost_of(const Puzzle& puzzle, const Relation& game);

/// Every game that the puzzle allows.
void for_each_game(const Puzzle& puzzle, const std::function<void(const Relation&)>& visit);

/// The fewest steps to a balanced game, by moving one unit of surplus at a time along a shortest
/// path (Bellman and Ford's). Nothing if there is no such game.
std::optional<std::size_t> fewest_steps(const Puzzle& puzzle);

/// A game with every pair open.
Puzzle open_puzzle(const Relation& game);

/// Of its pairs, about `kept` are kept; the rest have gaps, draws and verbs.
Puzzle random_puzzle(std::size_t size, double kept, std::mt19937& random);

}  // namespace janken::test
