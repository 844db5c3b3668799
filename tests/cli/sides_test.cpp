// `judge`, `list` and `check` on games with sides and numbers, and notes in every output.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include "support/random_games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

void expect_cell(const RandomGame& game, std::size_t first, std::size_t second) {
    const Ran ran = run_janken(
        {"judge", "-", "--why", "--format=json", "--", game.names[first], game.names[second]},
        game.yaml);
    const std::optional<Cell>& cell = game.cells[first][second];
    ASSERT_EQ(ran.status, cell ? 0 : 1) << ran.err;
    if (!cell) {
        return;
    }
    const auto verdict = nlohmann::json::parse(ran.out);
    const std::array<std::vector<int>, 3> winners{{{2}, {}, {1}}};
    EXPECT_EQ(verdict["winners"], winners.at(loss_draw_win(cell->result)));
    EXPECT_EQ(verdict.contains("points"), game.scoring != Scoring::plain);
    if (game.scoring != Scoring::plain) {
        EXPECT_THAT(ran.out, HasSubstr("\"points\": [" + to_string(cell->points[0]) + ", " +
                                       to_string(cell->points[1]) + "]"));
    }
}

TEST(JudgeWithSides, AgreesWithTheReferenceOnRandomGames) {
    std::mt19937 chance(11);
    for (int i = 0; i < 25; ++i) {
        const RandomGame game = random_game(chance);
        SCOPED_TRACE(game.yaml);
        for (std::size_t first = 0; first < game.names.size(); ++first) {
            for (std::size_t second = 0; second < game.names.size(); ++second) {
                expect_cell(game, first, second);
            }
        }
    }
}

TEST(JudgeWithSides, KnowsWhoAttacks) {
    EXPECT_THAT(run_janken({"judge", "stratego", "spy", "marshal"}).out,
                HasSubstr("player 1 wins"));
    EXPECT_THAT(run_janken({"judge", "stratego", "marshal", "spy"}).out,
                HasSubstr("player 1 wins"));
    EXPECT_THAT(run_janken({"judge", "stratego", "bomb", "spy"}),
                FieldsAre(1, "", HasSubstr("`attacker`")));
}

TEST(JudgeWithSides, CitesWhatDecidesAHandAgainstItself) {
    const std::string game = "sides: [x, y]\nrules: [cycle: [a, b, c]]\n";
    EXPECT_THAT(run_janken({"judge", "-", "a", "a", "--why"}, game).out,
                AllOf(StartsWith("a draws with a: a draw"), HasSubstr("and none does")));
    EXPECT_THAT(run_janken({"judge", "-", "a", "a", "--why"}, game + "mirror-winner: y").out,
                AllOf(StartsWith("a beats a: player 2 wins"), HasSubstr("<stdin>:3:")));
}

TEST(JudgeWithPoints, AGroupEarnsByEachPlayersOwnResult) {
    const std::string game =
        "extends: classic\npoints: {win: {rock: 3, paper: 6}, loss: -1/2, draw: 2, always: 10}";
    EXPECT_THAT(run_janken({"judge", "-", "rock", "scissors", "rock"}, game).out,
                HasSubstr("players 1 and 3 win (points: 13 for player 1, 9.5 for player 2, "
                          "13 for player 3)\n"));
    EXPECT_THAT(run_janken({"judge", "-", "rock", "scissors", "paper", "--format=json"}, game).out,
                HasSubstr(R"("winners": [], "points": [12, 12, 12])"));
}

TEST(JudgeWithPoints, AGameForTwoRefusesAGroup) {
    const std::string named = "extends: classic\npoints: {win: {rock: {scissors: 3}}}";
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"judge", "stratego", "spy", "spy", "spy"},
          {"judge", "pokemon", "fire", "water", "grass"},
          {"judge", "-", "rock", "rock", "paper"}}) {
        EXPECT_THAT(run_janken(words, named), FieldsAre(2, "", HasSubstr("for two players")));
    }
}

TEST(ListWithSides, SaysWhichGamesHaveThem) {
    EXPECT_THAT(run_janken({"list"}).out, AllOf(ContainsRegex("\nglico [^\n]*points]\n"),
                                                ContainsRegex("\nstratego [^\n]*sides]\n")));
    EXPECT_THAT(run_janken({"list", "--format=json"}).out,
                AllOf(HasSubstr(R"("sides": null, "scoring": "chart")"),
                      HasSubstr(R"("sides": [{"name": "attacker", "hands": ["marshal",)")));
}

TEST(Notes, AreInEveryOutputAndNeverFailAStrictCheck) {
    const std::string game = "rules: [cycle: [火、水, 木]]";
    const auto check = [&](const char* format) {
        return run_janken({"check", "--strict", "-", "--format", format}, game);
    };
    EXPECT_THAT(check("text"),
                FieldsAre(0, StartsWith("note[mixed-commas]"), StartsWith("1 note;")));
    EXPECT_THAT(
        check("json"),
        FieldsAre(0, AllOf(StartsWith(R"({"ok": true)"), HasSubstr(R"("severity": "note")")), ""));
    EXPECT_THAT(check("github"), FieldsAre(0, StartsWith("::notice "), StartsWith("1 note;")));
    EXPECT_EQ(nlohmann::json::parse(check("sarif").out)["runs"][0]["results"][0]["level"], "note");
}

TEST(UrgentDiagnostics, ArePrintedByEveryCommand) {
    const std::string game = "rules: [beats: {a: {b: 3}, b: c, c: a}]";
    for (const std::vector<std::string>& words : {std::vector<std::string>{"judge", "-", "a", "b"},
                                                  {"show", "-"},
                                                  {"analyze", "-"},
                                                  {"compile", "-"}}) {
        EXPECT_THAT(run_janken(words, game),
                    FieldsAre(0, ::testing::_, HasSubstr("[number-as-verb]")));
    }
}

}  // namespace
}  // namespace janken::test
