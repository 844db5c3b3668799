// Seeded games with sides, points, charts, compounds, overrides and `without`. The cells are chosen
// first and the file is written from them, so they owe nothing to the code under test.
#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken::test {

struct RandomGame {
    std::string yaml;  ///< Free of errors, but not of warnings.
    std::vector<std::string> names;
    std::vector<std::string> sides;  ///< None, or their two names.
    SeatHands hands;                 ///< In the order of each side; without sides, all.
    Scoring scoring = Scoring::plain;
    /// By first hand and then second. Absent where the two cannot meet.
    std::vector<std::vector<std::optional<Cell>>> cells;
};

/// Of two to seven hands.
RandomGame random_game(std::mt19937& random);

}  // namespace janken::test
