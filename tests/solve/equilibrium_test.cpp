// The references here use no simplex: they check a mix in fractions, and find all the corners of
// the set of equilibria by trying every set of conditions that could hold with equality.
#include "tools/solve/equilibrium.hpp"

#include <bit>
#include <numeric>
#include <set>

#include <gmock/gmock.h>
#include <gmpxx.h>

#include "support/games.hpp"

namespace janken {
namespace {

Equilibrium equilibrium_of(const Relation& game) {
    return solve_game(Matchups(game)).value().seats[0];
}

using Fractions = std::vector<mpq_class>;

mpq_class gain_against(const Relation& game, HandId hand, const Fractions& mix) {
    mpq_class gain;
    for (const HandId other : game.hands()) {
        gain += static_cast<int>(game(hand, other)) * mix[index(other)];
    }
    return gain;
}

bool is_unexploitable(const Relation& game, const Fractions& mix) {
    for (const HandId hand : game.hands()) {
        if (mix[index(hand)] < 0 || gain_against(game, hand, mix) > 0) {
            return false;
        }
    }
    return std::accumulate(mix.begin(), mix.end(), mpq_class()) == 1;
}

/// Gauss-Jordan on n equations, each n factors and a right side. Nothing if they are singular.
std::optional<Fractions> solve_equations(std::vector<Fractions> rows) {
    const std::size_t size = rows.size();
    for (std::size_t i = 0; i < size; ++i) {
        const auto found = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(i), rows.end(),
                                        [&](const Fractions& row) { return row[i] != 0; });
        if (found == rows.end()) {
            return std::nullopt;
        }
        std::swap(rows[i], *found);
        for (std::size_t other = 0; other < size; ++other) {
            const mpq_class factor = rows[other][i] / rows[i][i];
            for (std::size_t j = i; other != i && factor != 0 && j <= size; ++j) {
                rows[other][j] -= factor * rows[i][j];
            }
        }
    }
    Fractions solution;
    for (std::size_t i = 0; i < size; ++i) {
        solution.emplace_back(rows[i][size] / rows[i][i]);
    }
    return solution;
}

std::set<Fractions> corners_of(const Relation& game) {
    const std::size_t size = game.size();
    std::vector<Fractions> conditions;
    for (const HandId hand : game.hands()) {
        conditions.emplace_back(size + 1)[index(hand)] = 1;
        conditions.emplace_back(size + 1);
        for (const HandId other : game.hands()) {
            conditions.back()[index(other)] = static_cast<int>(game(hand, other));
        }
    }
    std::set<Fractions> corners;
    for (unsigned chosen = 0; chosen < 1U << conditions.size(); ++chosen) {
        if (static_cast<std::size_t>(std::popcount(chosen)) + 1 != size) {
            continue;
        }
        std::vector<Fractions> rows{Fractions(size + 1, 1)};
        for (std::size_t i = 0; i < conditions.size(); ++i) {
            if ((chosen >> i & 1U) != 0) {
                rows.push_back(conditions[i]);
            }
        }
        if (const auto mix = solve_equations(rows); mix && is_unexploitable(game, *mix)) {
            corners.insert(*mix);
        }
    }
    return corners;
}

Equilibrium checked_equilibrium(const Relation& game) {
    Equilibrium found = equilibrium_of(game);
    Fractions mix;
    for (const Fraction& share : found.shares) {
        mix.emplace_back(share.exact).canonicalize();
        EXPECT_EQ(mix.back().get_str(), share.exact);
        EXPECT_DOUBLE_EQ(mix.back().get_d(), share.value);
    }
    EXPECT_TRUE(is_unexploitable(game, mix));
    std::vector<HandId> losing;
    for (const HandId hand : game.hands()) {
        const mpq_class gain = gain_against(game, hand, mix);
        EXPECT_EQ(found.returns[index(hand)].exact, gain.get_str());
        EXPECT_EQ(mix[index(hand)] == 0, gain < 0);
        if (gain < 0) {
            losing.push_back(hand);
        }
    }
    EXPECT_EQ(found.never_played, losing);
    return found;
}

TEST(Equilibrium, OfRandomGamesPassesAnExactCheck) {
    std::mt19937 random(1);
    for (const double draws : {0.0, 0.2, 0.6, 0.9}) {
        for (std::size_t size = 2; size <= 40; ++size) {
            SCOPED_TRACE(testing::Message() << size << " hands, draws " << draws);
            const Equilibrium found =
                checked_equilibrium(test::random_relation(size, draws, random));
            EXPECT_TRUE(found.unique.has_value());
            EXPECT_TRUE(draws > 0 || found.unique == true);
        }
    }
}

TEST(Equilibrium, OfSmallGamesAgreesWithAllTheCorners) {
    std::mt19937 random(2);
    std::set<std::pair<bool, bool>> kinds_seen;
    for (std::size_t round = 0; round < 150; ++round) {
        SCOPED_TRACE(round);
        const Relation game = test::random_relation(round % 15 == 0 ? 6 : 3 + round % 3,
                                                    round % 2 == 0 ? 0.2 : 0.5, random);
        const std::set<Fractions> corners = corners_of(game);
        std::vector<HandId> unused;
        for (const HandId hand : game.hands()) {
            if (std::all_of(corners.begin(), corners.end(),
                            [&](const Fractions& mix) { return mix[index(hand)] == 0; })) {
                unused.push_back(hand);
            }
        }
        const Equilibrium found = checked_equilibrium(game);
        EXPECT_EQ(found.never_played, unused);
        EXPECT_EQ(found.unique, corners.size() == 1);
        kinds_seen.emplace(unused.empty(), corners.size() == 1);
    }
    EXPECT_EQ(kinds_seen.size(), 4);
}

/// Hand 2i beats 2i + 1, which beats all the later hands, which all beat 2i.
Relation nested_game(std::size_t size) {
    Relation game(size);
    for (std::size_t i = 0; i + 2 < size; i += 2) {
        game.set(hand_id(i), hand_id(i + 1), Outcome::win);
        for (std::size_t later = i + 2; later < size; ++later) {
            game.set(hand_id(i + 1), hand_id(later), Outcome::win);
            game.set(hand_id(later), hand_id(i), Outcome::win);
        }
    }
    return game;
}

TEST(Equilibrium, OfAGameNestedInItselfIsPowersOfAThird) {
    for (const std::size_t size : {41U, 101U, 201U}) {
        const Equilibrium found = equilibrium_of(nested_game(size));
        mpz_class power = 1;
        for (std::size_t i = 0; i < size; ++i) {
            power *= i % 2 == 0 && i + 1 < size ? 3 : 1;
            EXPECT_EQ(found.shares[i].exact, "1/" + power.get_str());
        }
        EXPECT_EQ(found.unique, true);
    }
}

TEST(Equilibrium, IsAbsentPastTheLimitUnlessTheGameIsBalanced) {
    EXPECT_FALSE(solve_game(Matchups(nested_game(203))).has_value());
    const Equilibrium found = equilibrium_of(test::cycle_relation(1001, 500));
    EXPECT_EQ(found.shares.back().exact, "1/1001");
    EXPECT_EQ(found.unique, true);
}

// The eigenvalues of a cycle with reach k vanish at the n-th roots of unity that are also k-th or
// (k + 1)-th roots, so its equilibrium is unique exactly when n shares no factor with k or k + 1.
TEST(Equilibrium, OfACycleIsUniqueWhenItsSizeIsPrimeToTheReachAndTheNextNumber) {
    std::mt19937 random(3);
    for (const std::size_t size : {9U, 15U, 24U, 25U, 203U, 225U, 256U, 385U}) {
        std::vector<std::size_t> order(size);
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), random);
        for (std::size_t reach = 1; reach <= 11 && 2 * reach < size; ++reach) {
            Relation game(size);
            for (std::size_t i = 0; i < size * reach; ++i) {
                game.set(hand_id(order[i % size]), hand_id(order[(i + 1 + i / size) % size]),
                         Outcome::win);
            }
            EXPECT_EQ(equilibrium_of(game).unique, std::gcd(size, reach * (reach + 1)) == 1)
                << size << " hands, reach " << reach;
        }
    }
}

}  // namespace
}  // namespace janken
