// Best play in games with sides and numbers.
#include <functional>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "solve/reference.hpp"
#include "tools/solve/kernel.hpp"
#include "tools/solve/widest.hpp"

namespace janken {
namespace {

using Gain = std::function<std::int64_t(std::size_t, std::size_t)>;

Outcome outcome_by(std::int64_t gain) {
    return static_cast<Outcome>(static_cast<int>(gain > 0) - static_cast<int>(gain < 0));
}

/// `gain` is asked once for each pair, in millionths.
Matchups square_game(std::size_t size, const Gain& gain) {
    Relation relation(size);
    std::vector<PointPair> points(size * size);
    for (std::size_t b = 0; b < size; ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const Points won{gain(a, b)};
            relation.set(hand_id(a), hand_id(b), outcome_by(won.millionths));
            points[a * size + b] = {won, Points{}};
            points[b * size + a] = {Points{}, won};
        }
    }
    Matchups game(relation);
    game.set_points(points);
    return game;
}

/// The first side has the first hands and the second side the last, so some are on both.
Matchups rectangle_game(std::size_t rows, std::size_t columns, const Gain& gain) {
    const std::size_t size = std::max(rows, columns) + std::min(rows, columns) / 2;
    SeatHands hands{HandRange{rows}.list(), {}};
    std::vector<Outcome> results(size * size);
    std::vector<PointPair> points(size * size);
    for (std::size_t b = 0; b < columns; ++b) {
        hands[1].push_back(hand_id(size - 1 - b));
        for (std::size_t a = 0; a < rows; ++a) {
            const std::int64_t won = gain(a, b);
            results[a * size + size - 1 - b] = outcome_by(won);
            points[a * size + size - 1 - b] = {Points{won + 7}, Points{7}};
        }
    }
    Matchups game(Seats(size, hands), results);
    game.set_points(points);
    return game;
}

Gain up_to(std::int64_t most, std::mt19937_64& random) {
    return [most, &random](std::size_t, std::size_t) {
        return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(2 * most + 1)) -
               most;
    };
}

/// Hand 2i beats 2i + 1, which beats all the later hands, which all beat 2i.
std::int64_t nested_gain(std::size_t a, std::size_t b) {
    return a % 2 == 1 || b == a + 1 ? 1 : -1;
}

SkewMatrix matrix_of(const Matchups& game) {
    return {game.size(), [game](std::size_t a, std::size_t b) {
                return advantage(game.cell(hand_id(a), hand_id(b))).millionths;
            }};
}

TEST(Solver, SmallGamesWithSidesOrNumbersPassAnExactCheck) {
    std::mt19937_64 random(1);
    std::set<bool> unique;
    for (const std::int64_t most : {0L, 1L, 3L, 5000L, 4'000'000'000'000'000L}) {
        for (std::size_t round = 0; round < 40; ++round) {
            SCOPED_TRACE(testing::Message() << "up to " << most << ", round " << round);
            test::checked_solution(square_game(2 + round % 9, up_to(most, random)));
            const Matchups game = rectangle_game(1 + round % 7, 1 + round % 5, up_to(most, random));
            unique.insert(test::checked_solution(game).seats[0].unique.value());
        }
    }
    EXPECT_EQ(unique.size(), 2);
}

TEST(Solver, LargerOnesDoToo) {
    std::mt19937_64 random(2);
    for (const std::int64_t most : {1L, 5000L, 4'000'000'000'000'000L}) {
        test::checked_solution(square_game(50, up_to(most, random)));
        test::checked_solution(rectangle_game(20, 35, up_to(most, random)));
        test::checked_solution(rectangle_game(60, 2, up_to(most, random)));
    }
    test::checked_solution(rectangle_game(30, 30, up_to(0, random)));
}

TEST(Solver, TheGuessFindsWhatTheSimplexDoes) {
    std::mt19937_64 random(3);
    std::set<bool> unique;
    for (std::size_t round = 0; round < 90; ++round) {
        SCOPED_TRACE(round);
        const Gain gain = up_to(round % 3 == 0 ? 5000 : 1, random);
        const SkewMatrix game = matrix_of(square_game(2 + round % 16, [&](auto a, auto b) {
            return round % 3 == 2 && random() % 4 != 0 ? 0 : gain(a, b);
        }));
        const WholeMix exact = widest_by_simplex(game, no_progress);
        const std::optional<WholeMix> guessed = widest_by_guess(game, no_progress);
        ASSERT_TRUE(guessed.has_value());
        for (std::size_t i = 0; i < game.size; ++i) {
            EXPECT_EQ(guessed->weights[i].sign(), exact.weights[i].sign());
        }
        EXPECT_EQ(guessed->unique, exact.unique);
        unique.insert(exact.unique.value());
    }
    EXPECT_EQ(unique.size(), 2);
}

TEST(Solver, AWrongGuessIsCaughtAndTheSimplexTakesOver) {
    const Matchups game = square_game(101, nested_gain);
    EXPECT_FALSE(widest_by_guess(matrix_of(game), no_progress).has_value());
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 3, 50);
    EXPECT_EQ(solve_game(game).value().seats[0].shares.back().exact, "1/" + power.get_str());
}

TEST(Solver, APrimeThatDividesTheNumbersDoesNotMislead) {
    const auto gain = [](std::size_t a, std::size_t b) { return b == a + 1 ? 1021 * 1019 : -1021; };
    const SkewMatrix game = matrix_of(square_game(3, gain));
    EXPECT_EQ(Kernel::of(game, no_progress).value().free().size(), 1);
    EXPECT_EQ(widest_by_guess(game, no_progress).value().unique, true);
}

TEST(Solver, PastItsLimitSolvesOnlyABalancedGame) {
    const std::size_t size = most_guessed_hands + 2;
    const auto ring = [&](std::size_t a, std::size_t b) {
        return 3 * static_cast<int>(b == a + 1) - 3 * static_cast<int>(b == a + size - 1);
    };
    EXPECT_EQ(solve_game(square_game(size, ring)).value().seats[1].shares[5].exact, "1/1002");
    EXPECT_FALSE(solve_game(rectangle_game(1, most_guessed_hands, nested_gain)).has_value());
}

}  // namespace
}  // namespace janken
