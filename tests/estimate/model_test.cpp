// The model against references that share no code with it. tests/bench has the simulated worlds.
#include <cmath>
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "api/estimate.hpp"
#include "support/games.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::estimate {
namespace {

Estimate estimate_of(const std::string& rows, const Options& options = {}) {
    return estimate_from(tally_bytes("file", "a,b,wins,losses,draws\n" + rows, options), options);
}

double width_of(const Ranged& ranged) {
    return ranged.high - ranged.low;
}

double rate_at(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

// With two hands the log-odds are normal with variance 2σ² + τ², so the posterior is an integral.
TEST(EstimateModel, TwoHandsMatchTheExactPosterior) {
    std::vector<double> density;
    const auto log_odds = [](std::size_t i) { return (static_cast<double>(i) - 100) / 50; };
    double total = 0;
    double mean = 0;
    for (std::size_t i = 0; i < 300; ++i) {
        double prior = 0;
        for (int j = 0; j < 25 * 25; ++j) {
            const double strength = 0.1 * (j % 25) + 0.05;
            const double counter = 0.1 * std::floor(j / 25.0) + 0.05;
            const double variance = 2 * strength * strength + counter * counter;
            prior += std::exp(-(strength * strength + counter * counter) / 2 -
                              log_odds(i) * log_odds(i) / variance / 2) /
                     std::sqrt(variance);
        }
        const double rate = rate_at(log_odds(i));
        total += density.emplace_back(prior * std::pow(rate, 28) * std::pow(1 - rate, 12));
        mean += density.back() * rate;
    }
    const auto quantile = [&](double part) {
        std::size_t i = 0;
        double sum = density[0];
        while (sum < part * total) {
            sum += density.at(++i);
        }
        return rate_at(log_odds(i));
    };
    const Ranged found = estimate_of("elk,owl,27,11,2\n", {.min_games = 99}).rates(0, 1);
    EXPECT_NEAR(found.value, mean / total, 0.01);
    EXPECT_NEAR(found.low, quantile(0.05), 0.02);
    EXPECT_NEAR(found.high, quantile(0.95), 0.02);
}

TEST(EstimateModel, ManyGamesSpeakForThemselves) {
    const Estimate found = estimate_of(
        "a,b,600000,400000,0\nb,c,700000,300000,0\nc,a,800000,200000,0\n", {.against = "a=3,b=1"});
    EXPECT_NEAR(found.rates(0, 1).value, 0.6, 1e-4);
    EXPECT_NEAR(width_of(found.rates(0, 1)), 2 * 1.645 * std::sqrt(0.24 / 1e6), 2e-4);
    EXPECT_NEAR(found.standings[2].rate.value, 0.75 * 0.8 + 0.25 * 0.3, 1e-4);
    EXPECT_NEAR(found.standings[0].rate.value, 0.75 * 0.5 + 0.25 * 0.6, 1e-4);
    // In a cycle of three, a hand's share is in proportion to the margin between the other two.
    EXPECT_NEAR(found.standings[0].play.value().share.value, 2.0 / 6, 1e-4);
    EXPECT_NEAR(found.standings[1].play.value().share.value, 3.0 / 6, 1e-4);
    EXPECT_EQ(found.standings[2].play.value().played, 1);
    ASSERT_EQ(found.cycles.size(), 1U);
    EXPECT_THAT(found.cycles[0].hands, testing::ElementsAre(0, 1, 2));
    EXPECT_EQ(found.counters, Counters::present);
}

TEST(EstimateModel, FourWinsInFourGamesProveLittle) {
    const Estimate found =
        estimate_of("a,b,300,200,0\nb,c,300,200,0\nc,a,300,200,0\nnew,a,4,0,0\n");
    const Standing& newcomer = found.standings[3];
    EXPECT_FALSE(newcomer.play);
    EXPECT_GT(width_of(newcomer.rate), 0.25);
    EXPECT_LT(newcomer.rate.value, 0.75);
    EXPECT_NEAR(found.standings[0].play.value().share.value, 1.0 / 3, 0.02);
}

TEST(EstimateModel, AHandThatNeverLosesIsNotCertainToWin) {
    const Estimate found = estimate_of("a,b,50,0,0\na,c,1000000000000,0,0\nb,c,25,25,0\n");
    EXPECT_GT(found.rates(0, 1).low, 0.85);
    EXPECT_LT(found.rates(0, 1).value, 1);
    EXPECT_GT(found.rates(0, 2).low, 0.9999);
    EXPECT_NEAR(found.standings[0].play.value().share.value, 1, 1e-9);
}

TEST(EstimateModel, GroupsThatNeverMetStayInDoubt) {
    const Estimate found = estimate_of("a,b,600,400,0\nc,d,600,400,0\n", {.min_games = 9999});
    EXPECT_EQ(found.results.groups(), 2U);
    EXPECT_EQ(found.results.pairs_never_met(), 4U);
    EXPECT_NEAR(found.rates(0, 2).value, 0.5, 1e-6);
    EXPECT_GT(width_of(found.rates(0, 2)), 0.35);
}

TEST(EstimateModel, OnlyDrawsFavourNoHand) {
    const Estimate found = estimate_of("a,b,0,0,40\nb,c,0,0,30\nc,a,0,0,5\n");
    for (const Standing& standing : found.standings) {
        EXPECT_NEAR(standing.rate.value, 0.5, 1e-9);
        EXPECT_NEAR(standing.play.value().share.value, 1.0 / 3, 1e-6);
    }
    EXPECT_TRUE(found.cycles.empty());
    EXPECT_NE(found.counters, Counters::present);
}

struct World {
    Square<double> rates{12};
    std::string rows;
};

World random_world(double counter_spread, int games_a_pair) {
    std::mt19937 random(7);
    const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 0x1p32; };
    const auto normal = [&] {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(6.283185307179586 * uniform());
    };
    World world;
    std::vector<double> strengths;
    for (std::size_t a = 0; a < world.rates.size; ++a) {
        strengths.push_back(0.4 * normal());
        for (std::size_t b = 0; b < a; ++b) {
            world.rates(a, b) = rate_at(strengths[a] - strengths[b] + counter_spread * normal());
            int wins = 0;
            for (int game = 0; game < games_a_pair; ++game) {
                wins += uniform() < world.rates(a, b) ? 1 : 0;
            }
            world.rows += fmt::format("h{:02},h{:02},{},{},0\n", a, b, wins, games_a_pair - wins);
        }
    }
    return world;
}

TEST(EstimateModel, ASimulatedWorldIsRecovered) {
    const World world = random_world(0.4, 100);
    const Estimate found = estimate_of(world.rows, {.min_games = 9999});
    int in_range = 0;
    for (std::size_t a = 0; a < world.rates.size; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Ranged& rate = found.rates(a, b);
            in_range += rate.low <= world.rates(a, b) && world.rates(a, b) <= rate.high ? 1 : 0;
        }
    }
    EXPECT_THAT(in_range, testing::AllOf(testing::Ge(53), testing::Le(65)));  // Of 66.
    EXPECT_NEAR(found.counter_spread.value, 0.4, 0.12);
    EXPECT_EQ(found.counters, Counters::present);
}

TEST(EstimateModel, ARankingHasNoCycles) {
    const Estimate found = estimate_of(random_world(0, 200).rows, {.min_games = 9999});
    EXPECT_EQ(found.cycle_count, 0U);
    EXPECT_EQ(found.counters, Counters::slight);
}

TEST(EstimateModel, BestPlayIsThatOfThePrintedChart) {
    const Estimate found = estimate_of(
        "no,007,42,58,0\nno,\"x: y\",55,45,0\nno,chart,62,38,0\n007,\"x: y\",44,56,0\n"
        "007,chart,47,53,0\n\"x: y\",chart,46,54,0\nrare,no,1,0,0\n");
    const Ruleset chart = test::ruleset_of(estimated_chart(found));
    const Solution exact = solve_game(chart).value();
    ASSERT_THAT(names_of(chart.hands), testing::ElementsAre("007", "chart", "no", "x: y"));
    for (std::size_t i = 0; i < chart.hands.size(); ++i) {
        EXPECT_NEAR(found.standings[found.contenders()[i]].play.value().share.value,
                    exact.seats[0].shares[i].value, 1e-4);
    }
}

}  // namespace
}  // namespace janken::estimate
