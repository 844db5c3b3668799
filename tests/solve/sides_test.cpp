// `analyze` and `diff` on games with sides and numbers, on drafts, on patches and for groups.
#include <algorithm>
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "api/analyze.hpp"
#include "api/diff.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/quote.hpp"
#include "solve/reference.hpp"
#include "support/files.hpp"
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

Ran diff_texts(const std::string& before, const std::string& after,
               std::vector<std::string> options = {}) {
    const TempFolder folder;
    options.insert(options.begin(), {"diff", folder.write("old.yaml", before), "-"});
    return run_janken(options, after);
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
    EXPECT_THAT(run_janken({"analyze", "-"}, game).out,
                AllOf(HasSubstr("keeper gains 2/5 of a point a round on kicker"),
                      HasSubstr("earns 30.0% a round"), HasSubstr("stay is dominated by dive"),
                      HasSubstr("Never played by kicker: 1 hand")));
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
        Matchups cells(size, results, game.hands);
        cells = game.sides.empty() ? Matchups(*cells.symmetric()) : cells;
        cells.set_points(points);
        check_solution(cells, analyze(ruleset).solution.value());
        EXPECT_EQ(run_janken({"analyze", "-"}, game.yaml).status, 0);
    }
}

/// The cell of the hands with these names, if the game has it.
std::optional<Cell> cell_named(const RandomGame& game, const std::string& a, const std::string& b) {
    const auto place = [&](const std::string& name) {
        return static_cast<std::size_t>(std::find(game.names.begin(), game.names.end(), name) -
                                        game.names.begin());
    };
    return std::max(place(a), place(b)) < game.names.size() ? game.cells[place(a)][place(b)]
                                                            : std::nullopt;
}

TEST(DiffRandomGames, ListsExactlyTheCellsThatDiffer) {
    std::mt19937 random(2);
    std::size_t changes = 0;
    for (int round = 0; round < 100; ++round) {
        const RandomGame before = random_game(random);
        const RandomGame after = random_game(random);
        SCOPED_TRACE(before.yaml + "\n" + after.yaml);
        std::vector<HandPair> changed;
        const bool by_cell = !before.sides.empty() || !after.sides.empty();
        for (std::size_t a = 0; a < after.names.size(); ++a) {
            for (std::size_t b = by_cell ? 0 : a; b < after.names.size(); ++b) {
                const auto old = cell_named(before, after.names[a], after.names[b]);
                if (old && after.cells[a][b] && old != after.cells[a][b]) {
                    changed.emplace_back(hand_id(a), hand_id(b));
                }
            }
        }
        const Ruleset game = ruleset_of(after.yaml);
        EXPECT_EQ(diff(ruleset_of(before.yaml), game).difference.changed, changed);
        EXPECT_TRUE(diff(game, game, {.strict = true}).same);
        changes += changed.size();
    }
    EXPECT_GT(changes, 100);
}

TEST(DiffNumbers, GivesBothPlayersPoints) {
    const std::string after = "extends: classic\npoints: {win: {rock: 2.5}, draw: {paper: 1}}";
    EXPECT_EQ(diff_texts("extends: classic", after, {"--format", "json"}).out,
              R"({"same": false, "added": [], "removed": [], "changed": [)"
              R"({"hands": ["rock", "scissors"], "old": "win", "new": "win", )"
              R"("old_points": [1, 0], "new_points": [2.5, 0]}, )"
              R"({"hands": ["paper", "paper"], "old": "draw", "new": "draw", )"
              R"("old_points": [0, 0], "new_points": [1, 1]}]})"
              "\n");
    EXPECT_THAT(diff_texts("extends: classic", after).out,
                StartsWith("~ rock beats scissors, 2.5 to 0 (was: rock beats scissors, 1 to 0)\n"));
}

TEST(DiffSides, TellsEachCellAndEachSide) {
    const std::string rules = "hands: [a, b]\nrules: [beats: {a: b}]\n";
    const std::string before = rules + "sides: [home, away]\n";
    EXPECT_EQ(diff_texts(before, before + "overrides: [{beats: {b: a}, as: away}]").out,
              "~ a as home, b as away: b beats a (was: a beats b)\n1 cell changed\n");
    EXPECT_THAT(diff_texts(before, before + "mirror-winner: away").out,
                StartsWith("~ a as home, a as away: a beats a, for away (was: a draws with a)\n"));
    const Ran ran = diff_texts(before, rules + "sides: [{home: a}, guest]", {"--format", "json"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, HasSubstr(R"({"player": 1, "old": "home", "new": "home", "added": [], )"
                                   R"("removed": ["b"]}, {"player": 2, "old": "away", )"));
    EXPECT_EQ(diff_texts(rules, before, {"--allow-added"}).status, 3);
}

TEST(DiffPatches, AllowAddedPassesOnlyNewHands) {
    EXPECT_EQ(run_janken({"diff", "classic", "well", "--allow-added", "--strict"}).status, 0);
    EXPECT_EQ(run_janken({"diff", "well", "classic", "--allow-added"}).status, 3);
    EXPECT_EQ(diff_texts("extends: classic", "extends: well\noverrides: [draws: {rock: paper}]",
                         {"--allow-added"})
                  .status,
              3);
}

TEST(DiffPatches, StrictCountsWhatPlayersTypeAndProgramsStore) {
    const auto game = [](const std::string& hands) {
        return "hands: {" + hands + "}\nrules: [beats: {a: b}]";
    };
    const std::string before = game("a: {code: 1, aliases: [x], labels: {ja: 甲}}, b: {}");
    for (const auto& [hands, words] : std::vector<std::pair<std::string, std::string>>{
             {"b: {}, a: {code: 1, aliases: [x], labels: {ja: 甲}}", "another place in the order"},
             {"a: {code: 2, aliases: [x], labels: {ja: 甲}}, b: {}", "a has the code 2 (was: 1)"},
             {"a: {aliases: [x], labels: {ja: 甲}}, b: {}", "a has no code"},
             {"a: {code: 1, labels: {ja: 甲}}, b: {aliases: [X]}", "alias `x` of a now means b"},
             {"a: {code: 1, aliases: [x], labels: {ja: 甲}}, b: {aliases: ['01']}",
              "code `01` of a now means b"},
             {"a: {code: 1, aliases: [x], labels: {ja: 乙}}, b: {}", "label `甲` of a is gone"}}) {
        const Ran lenient = diff_texts(before, game(hands));
        EXPECT_EQ(lenient.status, 0);
        EXPECT_THAT(lenient.err, HasSubstr(words));
        const Ran strict = diff_texts(before, game(hands), {"--strict", "--allow-added"});
        EXPECT_EQ(strict.status, 3);
        EXPECT_THAT(strict.out, HasSubstr(words));
    }
    const std::string more = game("a: {code: 1, aliases: [y, x], labels: {ja: 甲}}, b: {code: 2}");
    EXPECT_EQ(diff_texts(before, more, {"--strict"}).status, 0);
    EXPECT_THAT(diff_texts(more, before, {"--strict", "--format", "json"}).out,
                HasSubstr(R"("codes": [{"hand": "b", "old": 2, "new": null}], "spellings": )"
                          R"([{"spelling": "y", "old": "a", "new": null}])"));
}

TEST(DiffPatches, StrictCountsTheOrderOfASide) {
    const auto game = [](const std::string& side) {
        return "hands: [a, b, c]\nrules: [cycle: [a, b, c]]\nsides: [home: " + side + ", away]";
    };
    EXPECT_EQ(diff_texts(game("[a, b, c]"), game("[b, a, c]")).status, 0);
    const Ran ran = diff_texts(game("[a, b, c]"), game("[b, a, c]"), {"--strict"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, HasSubstr("a and b have another place"));
}

TEST(Drafts, AFailedExpectationStillGetsItsReportButAGapNone) {
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"analyze", "-"}, {"diff", "well", "-"}}) {
        const Ran ran = run_janken(words, "extends: well\nexpect: [balanced]");
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.out, HasSubstr(": 4 hands"));
        EXPECT_THAT(ran.err, HasSubstr("error[expectation-failed]"));
        EXPECT_EQ(run_janken(words, "extends: well\nhands: [more]").out, "");
    }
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
