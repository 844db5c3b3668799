// `analyze` on games with sides and numbers, on drafts, and for groups.
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "api/analyze.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/quote.hpp"
#include "solve/reference.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string json_report_of(const std::string& game) {
    return run_janken({"analyze", "-", "--format", "json"}, game).out;
}

TEST(AnalyzeNumbers, GlicoAndUndercutHaveTheirPublishedBestPlay) {
    EXPECT_THAT(json_report_of("extends: glico"),
                AllOf(StartsWith(R"({"balanced": false)"),
                      HasSubstr(R"({"rock": "2/5", "scissors": "2/5", "paper": "1/5"})")));
    std::vector<std::string> shares;
    const Solution solution = analyze(builtin("undercut")).solution.value();
    for (const Fraction& share : solution.seats[0].shares) {
        shares.push_back(share.exact);
    }
    EXPECT_THAT(shares, testing::ElementsAre("5/33", "13/33", "13/66", "8/33", "1/66"));
    EXPECT_THAT(run_janken({"analyze", "glico"}).out, HasSubstr("the difference in points"));
}

TEST(AnalyzeNumbers, StrengthGoesByPointsAndRecordsByResults) {
    // Only the win of paper is worth anything.
    EXPECT_THAT(json_report_of("extends: classic\npoints: {win: {rock: 0, scissors: 0}}"),
                AllOf(HasSubstr(R"("cyclic": true)"), HasSubstr(R"("never_played": ["rock"])"),
                      HasSubstr(R"("rock": {"wins": 1, "losses": 1, "draws": 0})"),
                      HasSubstr(R"("dominated": [{"hand": "rock", "by": "paper"})")));
}

TEST(AnalyzeSides, ECardIsWorthASeventhToTheEmperor) {
    EXPECT_THAT(
        json_report_of("extends: e-card"),
        AllOf(StartsWith(R"({"balanced": null, "decisive": true, "cyclic": null, "acyclic": null, )"
                         R"("three_cycles": null, "equilibrium": null, "unique": true, )"),
              HasSubstr(R"("value": "1/7", "sides": [{"name": "emperor", "equilibrium": )"
                        R"({"emperor": "1/7", "citizen": "6/7"}, "never_played": [], )"),
              HasSubstr(R"({"slave": "1/7", "citizen": "6/7"})"), HasSubstr(R"("points": "12/49")"),
              HasSubstr(R"("points": "5/49")")));
    EXPECT_THAT(run_janken({"analyze", "e-card"}).out,
                HasSubstr("emperor gains 1/7 of a point a round on slave"));
}

TEST(AnalyzeSides, TheSecondSideCanBeAheadAndHasItsOwnUnplayedHands) {
    const std::string game =
        "sides: [{kicker: [left, right]}, {keeper: [dive, stay]}]\neven: 50%\n"
        "chart: {left: [30%, 90%], right: [20%, 80%]}";
    EXPECT_THAT(
        run_janken({"analyze", "-"}, game).out,
        AllOf(HasSubstr("averages 30%, where 50% is even, so keeper is ahead"),
              HasSubstr("it averages 20%, and a played hand 30%"),
              HasSubstr("stay is dominated by dive"), HasSubstr("Never played by kicker: 1 hand")));
}

TEST(AnalyzeRandomGames, TheirEquilibriaPassAnExactCheckAgainstTheReferencesCells) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        const RandomGame game = random_game(random);
        SCOPED_TRACE(game.yaml);
        const Ruleset ruleset = ruleset_of(game.yaml);
        ASSERT_EQ(names_of(ruleset.hands), game.names);
        const std::size_t size = game.names.size();
        std::vector<Outcome> results;
        std::vector<PointPair> points;
        for (const auto& row : game.cells) {
            for (const std::optional<Cell>& cell : row) {
                results.push_back(cell.value_or(Cell{}).result);
                points.push_back(cell.value_or(Cell{}).points);
            }
        }
        Matchups cells(Seats(size, game.hands), results);
        cells = game.sides.empty() ? Matchups(*cells.symmetric()) : cells;
        cells.set_points(points);
        check_solution(cells, analyze(ruleset).solution.value());
        EXPECT_EQ(run_janken({"analyze", "-"}, game.yaml).status, 0);
    }
}

TEST(AnalyzeRandomGames, WhichEquilibriumIsShownDoesNotDependOnTheOrderOfTheHands) {
    std::mt19937 random(4);
    const std::vector<std::string> names = numbered_names(7);
    const std::vector<std::string> backwards(names.rbegin(), names.rend());
    const auto mirror = [&](HandId hand) { return hand_id(names.size() - 1 - index(hand)); };
    int with_several = 0;
    for (int round = 0; round < 60; ++round) {
        const Relation game = random_relation(names.size(), 0.6, random);
        Relation mirrored(names.size());
        for (const HandId b : game.hands()) {
            for (const HandId a : hands_before(b)) {
                mirrored.set(mirror(a), mirror(b), game(a, b));
            }
        }
        const Equilibrium one = solve_game(ruleset_of(yaml_of(game, names))).value().seats[0];
        const Equilibrium other =
            solve_game(ruleset_of(yaml_of(mirrored, backwards))).value().seats[0];
        for (const HandId hand : game.hands()) {
            ASSERT_EQ(one.shares[index(hand)].exact, other.shares[index(mirror(hand))].exact);
        }
        with_several += one.unique == false ? 1 : 0;
    }
    EXPECT_GT(with_several, 10);
}

TEST(Drafts, AFailedExpectationStillGetsItsReport) {
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"analyze", "-"}, {"diff", "well", "-"}}) {
        const Ran ran = run_janken(words, "extends: well\nexpect: [balanced]");
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.out, HasSubstr(": 4 hands"));
        EXPECT_THAT(ran.err, HasSubstr("error[expectation-failed]"));
    }
    EXPECT_EQ(run_janken({"diff", "well", "-"}, "extends: well\nhands: [more]").out, "");
}

TEST(Groups, TheChanceOfADrawIsThatOfJudgingEveryThrow) {
    std::mt19937 random(3);
    for (std::size_t round = 0; round < 24; ++round) {
        const std::size_t size = 2 + round % 4;
        const std::size_t players = 2 + round / 8;
        const Ruleset game =
            ruleset_of(yaml_of(random_relation(size, 0.3, random), numbered_names(size)));
        const Judge judge = compile_judge(game);
        const auto throws = static_cast<std::size_t>(std::lround(std::pow(size, players)));
        double draws = 0;
        for (std::size_t number = 0; number < throws; ++number) {
            std::vector<HandId> thrown;
            for (std::size_t rest = number; thrown.size() < players; rest /= size) {
                thrown.push_back(hand_id(rest % size));
            }
            draws += winners_of(judge, thrown).empty() ? 1 : 0;
        }
        EXPECT_DOUBLE_EQ(draw_chance(game, players).chance, draws / static_cast<double>(throws));
    }
    EXPECT_THAT(run_janken({"analyze", "lizard-spock", "--players", "5", "--format", "json"}).out,
                EndsWith(R"("draw_chance": 0.664, "draw_chance_exact": true})"
                         "\n"));
    // The classic game has a winner when just two of its hands are thrown.
    EXPECT_DOUBLE_EQ(draw_chance(builtin("classic"), 20).chance,
                     1 - (std::pow(2, 20) - 2) / std::pow(3, 19));
}

TEST(Groups, AnEstimateSaysSoAndIsNear) {
    // One hand beats all the others, which draw, so a throw without it is a draw.
    const std::vector<std::string> names = numbered_names(40);
    const std::string game = "hands: " + yaml_list(names) + "\notherwise: draw\nrules: [beats: " +
                             "{h0: " + yaml_list(std::span(names).subspan(1)) + "}]";
    const DrawChance found = draw_chance(ruleset_of(game), 100);
    EXPECT_GT(found.samples, 0);
    EXPECT_NEAR(found.chance, std::pow(39.0 / 40, 100), 0.015);
}

TEST(Groups, AreRefusedWhereOnlyTwoCanPlay) {
    EXPECT_THAT(run_janken({"analyze", "e-card", "--players", "3"}).err, HasSubstr("it has sides"));
    EXPECT_THAT(run_janken({"analyze", "e-card", "--players", "2"}).out, HasSubstr("25.0% of"));
    EXPECT_EQ(run_janken({"analyze", "classic", "--players", "1"}).status, 2);
    EXPECT_THAT(run_janken({"analyze", "classic", "--format", "json"}).out,
                Not(HasSubstr("draw_chance")));
}

}  // namespace
}  // namespace janken::test
