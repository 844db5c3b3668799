#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "players.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

/// Three standard deviations of the net of 1,000 fair rounds, were none of them drawn.
constexpr int chance = 95;

std::vector<int> times_played(Computer opponent, std::size_t hands, int rounds) {
    std::vector<int> counts(hands);
    for (int round = 0; round < rounds; ++round) {
        ++counts[index(opponent.play(hand_id(0)).computer)];
    }
    return counts;
}

/// What the best single hand nets a round against a mix.
double best_return(const Relation& relation, const Mix& mix) {
    double best = -1;
    for (const HandId a : relation.hands()) {
        double net = 0;
        for (const HandId b : relation.hands()) {
            net += static_cast<int>(relation(a, b)) * static_cast<double>(mix.weights[index(b)]);
        }
        best = std::max(best, net / std::accumulate(mix.weights.begin(), mix.weights.end(), 0.0));
    }
    return best;
}

class AdaptiveOn : public testing::TestWithParam<std::string_view> {};

TEST_P(AdaptiveOn, NetsAtLeast800AgainstEachHabitAndStaysWithinChanceOfEquilibrium) {
    const Relation relation = relation_of(builtin(std::string(GetParam())));
    for (const std::string_view name : player_names) {
        for (const std::uint64_t seed : {0U, 4U}) {
            const int net = computer_net(Computer(relation, Strategy::adaptive, seed),
                                         player_named(name, relation, seed));
            if (name == "equilibrium") {
                EXPECT_LE(std::abs(net), chance) << "seed " << seed;
            } else {
                EXPECT_GE(net, 800) << name << ", seed " << seed;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Benchmark, AdaptiveOn, testing::ValuesIn(benchmark_games));

TEST(Adaptive, LearnsGamesWithDrawsAndNoPattern) {
    std::mt19937 random(1);
    for (const std::size_t size : {4U, 9U, 40U}) {
        const Relation relation = random_relation(size, 0.2, random);
        // A hand that nothing beats can only be held to a draw.
        int beatable = 0;
        for (const HandId hand : relation.hands()) {
            beatable += first_to_beat(relation, hand) == hand ? 0 : 1;
        }
        EXPECT_GE(computer_net(Computer(relation, Strategy::adaptive, 1),
                               player_named("rotating", relation, 1)),
                  850 * beatable / static_cast<int>(size));
    }
}

TEST(Adaptive, CatchesUpWithAPlayerWhoChangesHabit) {
    const Relation relation = cycle_relation(5, 2);
    std::size_t round = 0;
    const Player fickle = [&](const PlayedRound& last) {
        const std::size_t spell = round++ / 100;
        return player_named(player_names.at(spell % 4), relation, spell)(last);
    };
    EXPECT_GE(computer_net(Computer(relation, Strategy::adaptive, 1), fickle), 700);
}

TEST(Adaptive, ProfitsFromAMereLeaning) {
    const Relation relation = cycle_relation(3, 1);
    std::mt19937 random(1);
    // Shares of 1/2, 1/4 and 1/4, from which perfect knowledge would net 250.
    const Player leaning = [&](const PlayedRound&) { return hand_id(random() % 4 % 3); };
    EXPECT_GE(computer_net(Computer(relation, Strategy::adaptive, 1), leaning), 100);
}

TEST(Adaptive, FallsBackToSafePlayAgainstAPlayerWhoKnowsItsMind) {
    const Relation relation = cycle_relation(3, 1);
    Computer opponent(relation, Strategy::adaptive, 1);
    Learner twin(relation, uniform_mix(3));
    int lost_on_advice = 0;
    for (int round = 0; round < rounds_in_a_game; ++round) {
        // Bait it with one hand, and beat it whenever it bites.
        const std::optional<HandId> advice = twin.advice();
        const PlayedRound played =
            opponent.play(advice ? first_to_beat(relation, *advice) : hand_id(0));
        ASSERT_TRUE(!advice || played.outcome == Outcome::win);
        lost_on_advice += advice ? 1 : 0;
        twin.observe(played);
    }
    EXPECT_GT(lost_on_advice, 0);
    EXPECT_LE(lost_on_advice, 8 + rounds_in_a_game / 20);
}

TEST(Opponent, ChoiceDoesNotDependOnTheHandPlayedInThatRound) {
    const Relation relation = relation_of(builtin("emperor-slave"));
    for (const std::string_view name : strategy_names) {
        Computer opponent(relation, find_strategy(name).value(), 7);
        std::mt19937 random(7);
        for (int round = 0; round < 150; ++round) {
            const Computer before = opponent;
            const HandId chosen = opponent.play(hand_id(random() % 2)).computer;
            for (const HandId hand : relation.hands()) {
                ASSERT_EQ(Computer(before).play(hand).computer, chosen) << name << " " << round;
            }
        }
    }
}

TEST(Opponent, SeedGivesTheHandsThatTheStandardFixes) {
    // The C++ standard gives the 10,000th number of mt19937_64 from the seed 5489.
    const Relation relation = cycle_relation(101, 50);
    Computer opponent(relation, Strategy::random, 5489);
    for (int round = 1; round < 10'000; ++round) {
        opponent.play(hand_id(0));
    }
    EXPECT_EQ(index(opponent.play(hand_id(0)).computer), 9981545732273789042ULL % 101);
}

TEST(Opponent, RandomIsUniformAndEquilibriumPlaysItsShares) {
    const Relation relation = relation_of(builtin("emperor-slave"));
    const std::vector<int> even = times_played(Computer(relation, Strategy::random, 1), 5, 9000);
    const std::vector<int> safe =
        times_played(Computer(relation, Strategy::equilibrium, 1), 5, 9000);
    const std::array expected{1000, 1000, 1000, 3000, 3000};
    for (std::size_t hand = 0; hand < expected.size(); ++hand) {
        EXPECT_NEAR(even[hand], 1800, 150);
        EXPECT_NEAR(safe[hand], expected.at(hand), 150);
    }
}

TEST(Opponent, EquilibriumNeverPlaysRockWhereThereIsAWell) {
    const Ruleset well = builtin("well");
    const auto counts =
        times_played(Computer(relation_of(well), Strategy::equilibrium, 1), 4, 1000);
    EXPECT_EQ(counts[index(find_hand(well.hands, "rock").value())], 0);
}

TEST(SafeMix, OfALargeUnbalancedGameIsAsStrongAsItSays) {
    std::mt19937 random(1);
    const Relation relation = random_relation(300, 0.1, random);
    const Mix mix = safe_mix(relation);
    EXPECT_NEAR(best_return(relation, mix), mix.weakness, 1e-9);
    EXPECT_LT(mix.weakness, best_return(relation, uniform_mix(300)) / 10);
}

TEST(History, FindsWhatAPlainSearchFinds) {
    std::mt19937 random(1);
    History history;
    std::vector<PlayedRound> all;
    const auto run_before = [&](std::size_t at, std::size_t oldest) {
        std::size_t run = 0;
        while (run < 3 && at - run > oldest &&
               all[at - run - 1].computer == all[all.size() - run - 1].computer) {
            ++run;
        }
        return run;
    };
    // Each round's `player` is its number, by which it is known again.
    for (std::size_t round = 0; round < History::remembered + 40; ++round) {
        all.push_back({.player = hand_id(round), .computer = hand_id(random() % 4)});
        history.add(all.back());
        if (round > 40 && round < History::remembered) {
            continue;
        }
        const std::size_t oldest = all.size() - std::min(all.size(), History::remembered);
        std::array<std::vector<HandId>, 4> by_run;
        for (std::size_t at = all.size(); at-- > oldest;) {
            by_run.at(run_before(at, oldest)).push_back(all[at].player);
        }
        std::vector<HandId> found;
        for (const PlayedRound& precedent : history.precedents({Likeness::computer, 3, 2000})) {
            found.push_back(precedent.player);
        }
        ASSERT_EQ(found, *std::find_if(by_run.rbegin(), by_run.rend(),
                                       [](const auto& rounds) { return !rounds.empty(); }))
            << round;
    }
}

}  // namespace
}  // namespace janken::test
