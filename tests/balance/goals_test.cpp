// Both goals, against references that try every game or follow shortest paths.
#include <algorithm>
#include <set>
#include <tuple>

#include <gtest/gtest.h>

#include "balance/reference.hpp"
#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "support/games.hpp"
#include "tools/balance/search/search.hpp"
#include "tools/solve/equilibrium.hpp"
#include "tools/solve/smallest_share.hpp"

namespace janken::test {
namespace {

/// Every game of this size, but only one of those that differ just in the order of their hands.
std::vector<Relation> every_kind_of_game(std::size_t size) {
    const auto cells_of = [](const Relation& game) {
        return std::string(reinterpret_cast<const char*>(game.row(HandId{}).data()),
                           game.size() * game.size());
    };
    std::set<std::string> seen;
    std::vector<Relation> games;
    for_each_game(open_puzzle(Relation(size)), [&](const Relation& game) {
        if (!seen.contains(cells_of(game))) {
            games.push_back(game);
            std::vector<HandId> order = game.hands().list();
            do {
                seen.insert(cells_of(relation_among(game, order)));
            } while (std::next_permutation(order.begin(), order.end()));
        }
    });
    return games;
}

/// Checks the search against the reference, and returns whether the puzzle has an answer.
bool expect_fewest_steps(const Puzzle& puzzle, std::uint64_t seed) {
    Dice dice(seed);
    const std::optional<Relation> game = nearest_balanced(puzzle, dice);
    EXPECT_EQ(game ? std::optional(cost_of(puzzle, *game).steps) : std::nullopt,
              fewest_steps(puzzle));
    if (game) {
        EXPECT_TRUE(is_balanced(*game));
        EXPECT_LT(cost_of(puzzle, *game).new_draws, game->size());
    } else {
        EXPECT_FALSE(hands_kept_too_strong(puzzle).empty() &&
                     hands_that_need_a_draw(puzzle).empty());
    }
    return game.has_value();
}

double least_share_by_simplex(const Relation& game) {
    const std::vector<Fraction> shares = solve_game(Matchups(game)).value().seats[0].shares;
    return std::min_element(shares.begin(), shares.end(),
                            [](const auto& a, const auto& b) { return a.value < b.value; })
        ->value;
}

TEST(Balanced, EveryGameOfUpToFiveHandsTakesTheFewestSteps) {
    for (const auto& [size, kinds] : {std::pair(2U, 2), {3, 7}, {4, 42}, {5, 582}}) {
        const std::vector<Relation> games = every_kind_of_game(size);
        EXPECT_EQ(games.size(), kinds);
        for (std::size_t i = 0; i < games.size(); ++i) {
            Puzzle puzzle = open_puzzle(games[i]);
            EXPECT_TRUE(expect_fewest_steps(puzzle, i));
            puzzle.no_draws = true;
            EXPECT_EQ(expect_fewest_steps(puzzle, i), size % 2 == 1);
        }
    }
}

TEST(Balanced, SoDoLargerOnesWithGapsDrawsAndKeptPairs) {
    std::mt19937 random(1);
    std::set<bool> answered;
    for (std::size_t round = 0; round < 200; ++round) {
        SCOPED_TRACE(round);
        const double kept = 0.2 * static_cast<double>(round % 5);
        answered.insert(expect_fewest_steps(random_puzzle(6 + round % 17, kept, random), round));
    }
    EXPECT_EQ(answered.size(), 2);
}

TEST(Balanced, SparesVerbsAndThenDraws) {
    std::mt19937 random(2);
    for (std::size_t round = 0; round < 150; ++round) {
        SCOPED_TRACE(round);
        Puzzle puzzle = random_puzzle(4 + round % 2, 0.2, random);
        puzzle.open.resize(std::min<std::size_t>(puzzle.open.size(), 7));
        const auto rank = [&](const Relation& game) {
            const Cost cost = cost_of(puzzle, game);
            return std::tuple(cost.steps, cost.verb_steps, cost.draws);
        };
        std::set<decltype(rank(puzzle.start))> ranks;
        for_each_game(puzzle, [&](const Relation& game) {
            if (is_balanced(game)) {
                ranks.insert(rank(game));
            }
        });
        Dice dice(round);
        const std::optional<Relation> game = nearest_balanced(puzzle, dice);
        ASSERT_EQ(game.has_value(), !ranks.empty());
        EXPECT_TRUE(!game || rank(*game) == *ranks.begin());
    }
}

TEST(Balanced, ASmallGameThatMustBeCyclicTakesTheFewestSteps) {
    std::mt19937 random(11);
    for (std::size_t round = 0; round < 60; ++round) {
        Puzzle puzzle = open_puzzle(random_relation(4 + round % 3, 0.8, random));
        std::shuffle(puzzle.open.begin(), puzzle.open.end(), random);
        puzzle.open.resize(std::min<std::size_t>(puzzle.open.size(), 7));
        puzzle.cyclic = true;
        std::optional<std::size_t> fewest;
        for_each_game(puzzle, [&](const Relation& game) {
            if (is_balanced(game) && cycle_groups(game).size() == 1) {
                fewest = std::min(fewest.value_or(99), cost_of(puzzle, game).steps);
            }
        });
        Dice dice(round);
        const auto [game, proved] = search_balanced(puzzle, dice);
        EXPECT_TRUE(proved);
        EXPECT_EQ(game ? std::optional(cost_of(puzzle, *game).steps) : std::nullopt, fewest);
    }
}

TEST(Balanced, AnOddNumberOfHandsNeedsNoDrawAndAnEvenOneADrawEach) {
    std::mt19937 random(3);
    for (std::size_t size = 2; size < 32; ++size) {
        Puzzle puzzle = open_puzzle(random_relation(size, 0, random));
        for (OpenPair& pair : puzzle.open) {
            pair.is_gap = size % 2 == 0 && random() % 8 != 0;
        }
        Dice dice(size);
        EXPECT_EQ(cost_of(puzzle, nearest_balanced(puzzle, dice).value()).draws,
                  size % 2 == 0 ? size / 2 : 0)
            << size;
    }
}

TEST(AllPlayed, TheQuickTestAgreesWithTheSimplex) {
    std::vector<Relation> games = every_kind_of_game(4);
    std::mt19937 random(4);
    for (std::size_t round = 0; round < 300; ++round) {
        // Near a balanced game, many are all played.
        Relation& game = games.emplace_back(cycle_relation(5 + round % 6, 2));
        game.set(hand_id(0), hand_id(1 + random() % 4), static_cast<Outcome>(random() % 3 - 1));
        game.set(hand_id(4), hand_id(random() % 4), static_cast<Outcome>(random() % 3 - 1));
    }
    for (const std::size_t size : {25U, 26U}) {
        games.push_back(cycle_relation(size, 1));
        games.back().set(hand_id(0), hand_id(1), Outcome::draw);
    }
    for (const Relation& game : games) {
        EXPECT_DOUBLE_EQ(smallest_share(game).share, least_share_by_simplex(game));
    }
}

TEST(AllPlayed, SmallGamesGetTheBestOfAll) {
    std::mt19937 random(5);
    std::set<bool> answered;
    for (std::size_t round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        Puzzle puzzle = random_puzzle(3 + round % 4, 0.2, random);
        puzzle.open.resize(std::min<std::size_t>(puzzle.open.size(), 5));
        const auto rank = [&](const Relation& game, double share) {
            const Cost cost = cost_of(puzzle, game);
            return std::tuple(cost.steps, cost.draws, -share);
        };
        std::set<decltype(rank(puzzle.start, 0))> ranks;
        for_each_game(puzzle, [&](const Relation& game) {
            if (const double share = least_share_by_simplex(game); share > 0) {
                ranks.insert(rank(game, share));
            }
        });
        Dice dice(round);
        const auto [game, proved] = nearest_all_played(puzzle, dice, no_progress);
        EXPECT_TRUE(proved);
        ASSERT_EQ(game.has_value(), !ranks.empty());
        EXPECT_TRUE(!game || rank(*game, least_share_by_simplex(*game)) == *ranks.begin());
        answered.insert(game.has_value());
    }
    EXPECT_EQ(answered.size(), 2);
}

TEST(AllPlayed, ASearchThatRunsOutSaysSoAndStillImprovesOnTheBalancedGame) {
    std::mt19937 random(6);
    const Puzzle puzzle = open_puzzle(random_relation(13, 0, random));
    Dice dice(0);
    const auto [game, proved] = nearest_all_played(puzzle, dice, no_progress, 100'000'000);
    EXPECT_FALSE(proved);
    EXPECT_GT(least_share_by_simplex(game.value()), 0);
    EXPECT_LT(cost_of(puzzle, game.value()).steps, fewest_steps(puzzle));
}

}  // namespace
}  // namespace janken::test
