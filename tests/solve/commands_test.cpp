#include <sstream>

#include <gmock/gmock.h>

#include "apps/cli/run.hpp"
#include "janken/text/quote.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken {
namespace {

using test::run_janken;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string analysis_json(const std::string& game, const std::string& input = "") {
    return run_janken({"analyze", game, "--format", "json"}, input).out;
}

std::string one_rule(const std::string& kind, std::size_t size, const std::string& more = "") {
    return "rules:\n  - " + kind + ": " + yaml_list(test::numbered_names(size)) + "\n" + more;
}

TEST(Analyze, EmperorAndSlave) {
    EXPECT_THAT(analysis_json("emperor-slave"),
                StartsWith(R"({"balanced": false, "decisive": true, "cyclic": true, )"
                           R"("acyclic": false, "three_cycles": 4, "equilibrium": {"rock": "1/9", )"
                           R"("scissors": "1/9", "paper": "1/9", "slave": "1/3", )"
                           R"("emperor": "1/3"}, "unique": true, "never_played": [], )"
                           R"("records": {"rock": {"wins": 2, "losses": 2, "draws": 0}, )"));
}

TEST(Analyze, TheWellPutsRockOutOfPlay) {
    EXPECT_THAT(analysis_json("well"),
                AllOf(HasSubstr(R"("never_played": ["rock"])"),
                      HasSubstr(R"("dominated": [{"hand": "rock", "by": "well"}])")));
    EXPECT_THAT(run_janken({"analyze", "well"}).out,
                EndsWith("Never played: 1 hand\n  rock: it is dominated by well. Against best play "
                         "it is down 1/3 of a point a round.\n"));
}

TEST(Analyze, OnlyThreeAnimalsOfTheJungleArePlayed) {
    const std::string json = analysis_json("jungle");
    for (const std::string animal : {"elephant", "lion", "rat"}) {
        EXPECT_THAT(json, HasSubstr('"' + animal + R"(": "1/3")"));
    }
    EXPECT_THAT(run_janken({"analyze", "jungle"}).out, HasSubstr("Never played: 5 hands"));
}

TEST(Analyze, StickTigerHasManyEquilibriaAndPlaysEveryHand) {
    EXPECT_THAT(analysis_json("stick-tiger"), HasSubstr(R"("unique": false, "never_played": [])"));
    EXPECT_THAT(run_janken({"analyze", "stick-tiger"}).out,
                AllOf(HasSubstr("2 of 6 pairs draw"), HasSubstr("not unique"),
                      HasSubstr("Every hand is played")));
}

TEST(Analyze, ExplainsAnUnplayedHandThatIsNotDominated) {
    const std::string game =
        "rules:\n- cycle: [a, b, c]\n- beats: {x: [a, y], b: [x, y], c: x, a: y, y: c}\n";
    EXPECT_THAT(run_janken({"analyze", "-"}, game).out,
                HasSubstr("x: of the hands that are played, it loses to b and c, and beats a."));
}

TEST(Analyze, ShowsEachGroupThatCyclesAndTheHandsOutside) {
    const std::string game =
        "tiers: {top: [a, b, c], low: [x, y, z]}\n"
        "rules: [cycle: top, cycle: low, ladder: [top, m, low]]\n";
    EXPECT_THAT(run_janken({"analyze", "-"}, game).out,
                AllOf(HasSubstr("run round a, b and c. For example, a beats b, b beats c and c"),
                      HasSubstr("run round x, y and z."), HasSubstr("On no cycle: m."),
                      HasSubstr("Three-cycles: 2, out of 35 sets")));
}

TEST(Analyze, SumsUpALargeGameUnlessAskedForEveryHand) {
    const std::string brief = run_janken({"analyze", "rps-101"}).out;
    EXPECT_THAT(brief, AllOf(HasSubstr("each of the 101"), HasSubstr("1/101")));
    EXPECT_LT(std::count(brief.begin(), brief.end(), '\n'), 30);
    const std::string whole = run_janken({"analyze", "rps-101", "--all"}).out;
    EXPECT_GT(std::count(whole.begin(), whole.end(), '\n'), 202);
}

TEST(Analyze, PastTheLimitGivesTheRestAndSaysWhy) {
    const std::string ladder = one_rule("ladder", 202);
    const test::Ran ran = run_janken({"analyze", "-"}, ladder);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("182 hands in between"), HasSubstr("and 189 more"),
                               HasSubstr("is solved up to 201 hands")));
    EXPECT_THAT(analysis_json("-", ladder),
                HasSubstr(R"("acyclic": true, "three_cycles": 0, "equilibrium": null, )"
                          R"("unique": null, "never_played": null)"));
}

TEST(Analyze, ShowsProgressOnlyOnATerminalAndClearsIt) {
    const std::string game = one_rule("ladder", 70, "    upset: true\n");
    EXPECT_EQ(run_janken({"analyze", "-"}, game).err, "");
    std::istringstream in(game);
    std::ostringstream out;
    std::ostringstream err;
    Console console{.in = in, .out = out, .err = err, .err_is_terminal = true};
    EXPECT_EQ(run({"analyze", "-"}, console), ExitCode::done);
    EXPECT_THAT(err.str(), AllOf(HasSubstr("finding cycles"), EndsWith("\r\x1b[K")));
}

TEST(Analyze, AndDiffKeepControlCharactersFromTheTerminal) {
    const std::string game = R"({name: "\e[2J", rules: [ladder: ["a\e[2J", "b\e[2J"]]})";
    EXPECT_THAT(run_janken({"analyze", "-"}, game).out,
                AllOf(HasSubstr("a\\x1b"), Not(HasSubstr("\x1b"))));
    EXPECT_THAT(run_janken({"diff", "classic", "-"}, game).out,
                AllOf(HasSubstr("a\\x1b"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace janken
