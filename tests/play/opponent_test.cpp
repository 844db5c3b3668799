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

Ruleset with_names(Ruleset ruleset) {
    for (const HandId hand : ruleset.matchups.hands()) {
        ruleset.hands.list.push_back({.name = std::to_string(index(hand))});
    }
    return ruleset;
}

Ruleset game_of(Relation relation) {
    return with_names({.matchups = Matchups(std::move(relation))});
}

/// Each hand of the first side against each of the second, with points from 0 to 99 for both.
Ruleset random_chart(std::size_t firsts, std::size_t seconds) {
    std::mt19937 random(1);
    const std::size_t size = firsts + seconds;
    SeatHands hands;
    for (const HandId hand : HandRange{size}) {
        hands.at(index(hand) < firsts ? 0 : 1).push_back(hand);
    }
    std::vector<PointPair> points(size * size);
    for (PointPair& pair : points) {
        pair = {whole_points(static_cast<std::int64_t>(random() % 100)),
                whole_points(static_cast<std::int64_t>(random() % 100))};
    }
    Ruleset ruleset{.matchups = Matchups(Seats(size, hands), std::vector<Outcome>(size * size))};
    ruleset.matchups.set_points(points);
    return ruleset;
}

/// What the best single hand of `seat` gains a round against the other's mix.
double best_return(const Ruleset& ruleset, Seat seat, const Mixes& mixes) {
    const std::vector<std::uint64_t>& weights = mixes.at(index(other(seat))).weights;
    double best = -1e9;
    for (const Scores& row : Bout(ruleset, seat, 0).gain) {
        double net = 0;
        for (std::size_t b = 0; b < row.size(); ++b) {
            net += row[b] *
                   static_cast<double>(weights[index(ruleset.matchups.hands_of(other(seat))[b])]);
        }
        best = std::max(best, net / std::accumulate(weights.begin(), weights.end(), 0.0));
    }
    return best;
}

class AdaptiveOn : public testing::TestWithParam<std::string> {};

TEST_P(AdaptiveOn, NetsAtLeast800AgainstEachHabitAndStaysWithinChanceOfEquilibrium) {
    const Ruleset ruleset = builtin(GetParam());
    for (const Player& player : std::vector<Player>{favouring(0), rotating, copying, beating}) {
        EXPECT_GE(computer_net(ruleset, Strategy::adaptive, player, 4), 800);
    }
    EXPECT_NEAR(
        computer_net(ruleset, Strategy::adaptive, computer_player(Strategy::equilibrium), 4), 0,
        chance);
}

INSTANTIATE_TEST_SUITE_P(Games, AdaptiveOn, testing::Values("classic", "emperor-slave", "rps-15"));

TEST(Adaptive, LearnsGamesWithDrawsAndNoPattern) {
    std::mt19937 random(1);
    for (const std::size_t size : {4U, 9U, 40U}) {
        const Ruleset ruleset = game_of(random_relation(size, 0.2, random));
        // A hand that nothing beats can only be held to a draw.
        double beatable = 0;
        for (const Scores& row : Bout(ruleset, Seat::first, 0).gain) {
            beatable -= *std::min_element(row.begin(), row.end());
        }
        EXPECT_GE(computer_net(ruleset, Strategy::adaptive, rotating, 1),
                  850 * beatable / static_cast<double>(size));
    }
}

TEST(Adaptive, CatchesUpWithAPlayerWhoChangesHabit) {
    const Player fickle = switching({favouring(0), rotating, copying, beating}, 100, 1000);
    EXPECT_GE(computer_net(game_of(cycle_relation(5, 2)), Strategy::adaptive, fickle, 1), 700);
}

TEST(Adaptive, ProfitsFromAMereLeaning) {
    // Shares of 1/2, 1/4 and 1/4, from which perfect knowledge would net 250.
    EXPECT_GE(computer_net(builtin("classic"), Strategy::adaptive, noisy(75, favouring(0)), 1),
              100);
}

TEST(Expert, SeesWhatAdaptiveMisses) {
    const Ruleset classic = builtin("classic");
    for (const Player& player : {levelling(3), noisy(30, levelling(0)), perceptron(2)}) {
        EXPECT_GT(computer_net(classic, Strategy::expert, player, 1),
                  computer_net(classic, Strategy::adaptive, player, 1) + chance);
    }
}

TEST(Expert, PlaysAsAdaptiveInAGameThatIsTooLarge) {
    const Ruleset ruleset = game_of(cycle_relation(Expert::most_hands + 1, 100));
    Computer expert(ruleset, Strategy::expert, 1);
    Computer adaptive(ruleset, Strategy::adaptive, 1);
    for (std::size_t round = 0; round < 20; ++round) {
        ASSERT_EQ(expert.play(hand_id(round % 2)).computer,
                  adaptive.play(hand_id(round % 2)).computer);
    }
}

TEST(Expert, PlaysTheSameGameUnderEveryCompiler) {
    // One rounding that differs changes a hand, and then all that follow. Builds by g++ and by
    // clang agreed on these.
    for (const auto& [game, digest] :
         {std::pair("classic", 1249257823U), {"rps-15", 684043865U}, {"undercut", 4138770729U}}) {
        std::uint32_t found = 0;
        const Player noting = [&, player = noisy(50, beating)](Bout& bout) {
            found = found * 31 + static_cast<std::uint32_t>(bout.their_last());
            return player(bout);
        };
        computer_net(builtin(game), Strategy::expert, noting, 1, Seat::first, 400);
        EXPECT_EQ(found, digest) << game;
    }
}

TEST(Expert, ExponentialIsCloseToTheLibrarys) {
    for (int tenths = -300; tenths <= 300; ++tenths) {
        const float x = static_cast<float>(tenths) / 10;
        EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-4) << x;
    }
}

TEST(PayoffScale, TakesAnOrdinaryWinForOne) {
    const auto one_point = [](const Ruleset& ruleset) {
        const PayoffScale scale({ruleset.matchups, Seat::second}, safe_mixes(ruleset)[1]);
        return scale(1) - scale(0);
    };
    EXPECT_FLOAT_EQ(one_point(builtin("glico")), 1.0F / 6);
    // Most of its cells are even, and so lie very near its value. Of the rest, 61 are worth
    // 1 and 59 are worth 2.
    EXPECT_FLOAT_EQ(one_point(builtin("pokemon")), 1);
    EXPECT_FLOAT_EQ(one_point(ruleset_of("{extends: classic, points: {win: {rock: 1000000}}}")), 1);
}

class Learning : public testing::TestWithParam<std::string> {
protected:
    static Strategy strategy() { return find_strategy(GetParam()).value(); }
};

TEST_P(Learning, AdvisesTheSameWhateverTheSeed) {
    // The benchmark's exploiters predict the computer with a twin, which relies on this.
    const Ruleset classic = builtin("classic");
    EXPECT_LT(
        computer_net(classic, strategy(), exploiting(strategy(), favouring(0)), 1, Seat::first, 20),
        -4);
}

TEST_P(Learning, FollowsAdviceThatFailsOnlyAsFarAsItsCreditGoes) {
    const Ruleset classic = builtin("classic");
    Adviser adviser({classic.matchups, Seat::second}, safe_mixes(classic),
                    strategy() == Strategy::expert);
    const Bout bout(classic, Seat::first, 0);
    int lost = 0;
    for (std::size_t round = 0; round < rounds_in_a_game; ++round) {
        // Bait it with one hand, and beat it whenever it bites.
        const std::optional<HandId> advice = adviser.advice();
        adviser.observe(hand_id(advice ? bout.beat(index(*advice)) : 0),
                        advice.value_or(hand_id(round % 3)));
        lost += advice ? 1 : 0;
    }
    EXPECT_GT(lost, 8);
    EXPECT_LE(lost, 8 + rounds_in_a_game / 20);
}

TEST_P(Learning, PlaysForPointsOnEitherSide) {
    // All of this game's results are draws, so only the points can guide it.
    const Ruleset ruleset = with_names(random_chart(4, 6));
    for (const Seat seat : both_seats) {
        const std::vector<Scores> gain = Bout(ruleset, seat, 0).gain;
        double perfect = 0;
        for (std::size_t round = 0; round < 300; ++round) {
            const Scores& row = gain[round % gain.size()];
            perfect -= *std::min_element(row.begin(), row.end());
        }
        // Bad luck in the first rounds can use up the credit, so one game proves little.
        double net = 0;
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            net += computer_net(ruleset, strategy(), rotating, seed, seat, 300) / 3;
        }
        EXPECT_GE(net, 0.9 * perfect);
    }
}

INSTANTIATE_TEST_SUITE_P(Opponents, Learning, testing::Values("adaptive", "expert"));

TEST(Opponent, ChoiceDoesNotDependOnTheHandPlayedInThatRound) {
    const Ruleset ruleset = builtin("emperor-slave");
    for (const std::string_view name : strategy_names) {
        Computer opponent(ruleset, find_strategy(name).value(), 7);
        std::mt19937 random(7);
        for (int round = 0; round < 100; ++round) {
            const Computer before = opponent;
            const HandId chosen = opponent.play(hand_id(random() % 2)).computer;
            for (const HandId hand : ruleset.matchups.hands()) {
                ASSERT_EQ(Computer(before).play(hand).computer, chosen) << name << " " << round;
            }
        }
    }
}

TEST(Opponent, SeedGivesTheHandsThatTheStandardFixes) {
    // The C++ standard gives the 10,000th number of mt19937_64 from the seed 5489.
    const Ruleset ruleset = game_of(cycle_relation(101, 50));
    Computer opponent(ruleset, Strategy::random, 5489);
    for (int round = 1; round < 10'000; ++round) {
        opponent.play(hand_id(0));
    }
    EXPECT_EQ(index(opponent.play(hand_id(0)).computer), 9981545732273789042ULL % 101);
}

TEST(Opponent, RandomIsUniformAndEquilibriumPlaysItsShares) {
    const Ruleset ruleset = builtin("emperor-slave");
    const std::vector<int> even = times_played(Computer(ruleset, Strategy::random, 1), 5, 9000);
    const std::vector<int> safe =
        times_played(Computer(ruleset, Strategy::equilibrium, 1), 5, 9000);
    const std::array expected{1000, 1000, 1000, 3000, 3000};
    for (std::size_t hand = 0; hand < expected.size(); ++hand) {
        EXPECT_NEAR(even[hand], 1800, 150);
        EXPECT_NEAR(safe[hand], expected.at(hand), 150);
    }
}

TEST(Opponent, EquilibriumNeverPlaysRockWhereThereIsAWell) {
    const Ruleset well = builtin("well");
    const auto counts = times_played(Computer(well, Strategy::equilibrium, 1), 4, 1000);
    EXPECT_EQ(counts[index(find_hand(well.hands, "rock").value())], 0);
}

TEST(SafeMix, OfALargeUnbalancedGameIsAsStrongAsItSays) {
    std::mt19937 random(1);
    const Ruleset ruleset = game_of(random_relation(300, 0.1, random));
    const Mixes mixes = safe_mixes(ruleset);
    EXPECT_NEAR(best_return(ruleset, Seat::first, mixes), mixes[1].weakness, 1e-9);
    EXPECT_LT(mixes[1].weakness,
              best_return(ruleset, Seat::first, uniform_mixes(ruleset.matchups)) / 10);
}

TEST(SafeMix, OfALargeChartWithSidesIsAsStrongAsItSays) {
    const Ruleset ruleset = random_chart(150, 110);
    const auto gap = [&](const Mixes& mixes) {
        return best_return(ruleset, Seat::first, mixes) + best_return(ruleset, Seat::second, mixes);
    };
    const Mixes mixes = safe_mixes(ruleset);
    EXPECT_NEAR(gap(mixes), mixes[0].weakness, 1e-9);
    EXPECT_LT(mixes[0].weakness, gap(uniform_mixes(ruleset.matchups)) / 10);
}

TEST(History, FindsWhatAPlainSearchFinds) {
    std::mt19937 random(1);
    History history;
    std::vector<PastRound> all;
    const auto run_before = [&](std::size_t at, std::size_t oldest) {
        std::size_t run = 0;
        while (run < 3 && at - run > oldest &&
               all[at - run - 1].computer.hand == all[all.size() - run - 1].computer.hand) {
            ++run;
        }
        return run;
    };
    // Each round's `player` is its number, by which it is known again.
    for (std::size_t round = 0; round < History::remembered + 40; ++round) {
        all.push_back({.player = {hand_id(round)}, .computer = {hand_id(random() % 4)}});
        history.add(all.back());
        if (round > 40 && round < History::remembered) {
            continue;
        }
        const std::size_t oldest = all.size() - std::min(all.size(), History::remembered);
        std::array<std::vector<HandId>, 4> by_run;
        for (std::size_t at = all.size(); at-- > oldest;) {
            by_run.at(run_before(at, oldest)).push_back(all[at].player.hand);
        }
        std::vector<HandId> found;
        for (const PastRound& precedent : history.precedents({Likeness::computer, 3, 2000})) {
            found.push_back(precedent.player.hand);
        }
        ASSERT_EQ(found, *std::find_if(by_run.rbegin(), by_run.rend(),
                                       [](const auto& rounds) { return !rounds.empty(); }))
            << round;
    }
}

}  // namespace
}  // namespace janken::test
