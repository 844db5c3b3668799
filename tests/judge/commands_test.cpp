#include <fmt/format.h>
#include <gmock/gmock.h>

#include "janken/judge/judge.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/quote.hpp"
#include "judge/reference.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* court_yaml = R"(tiers: {commoners: [rock, scissors, paper]}
rules:
  - cycle: commoners
  - ladder: [emperor, commoners, slave]
overrides:
  - beats: {slave: {emperor: topples}}
)";

void expect_printed_formula_is_right(const std::string& yaml) {
    const Ruleset ruleset = ruleset_of(yaml);
    const Ran ran = run_janken({"compile", "-"}, yaml);
    const PrintedFormula formula(ran.out);
    for (const HandId a : relation_of(ruleset).hands()) {
        for (const HandId b : relation_of(ruleset).hands()) {
            ASSERT_EQ(formula.judge(ruleset.hands[a].name, ruleset.hands[b].name),
                      static_cast<int>(relation_of(ruleset)(a, b)))
                << ruleset.hands[a].name << " against " << ruleset.hands[b].name << "\n"
                << ran.out;
        }
    }
}

TEST(CompileCommand, WhatItPrintsIsEnoughToJudgeEveryBuiltIn) {
    for (const std::string& name : builtin_names()) {
        if (compile_judge(builtin(name)).formula) {
            expect_printed_formula_is_right("extends: " + name);
        }
    }
}

TEST(CompileCommand, WhatItPrintsIsEnoughToJudgeNestedTiersAndSteps) {
    std::mt19937 random(14);
    for (std::size_t round = 0; round < 60; ++round) {
        const Relation relation = shuffled(random_tiers(2 + round % 3, random), random);
        expect_printed_formula_is_right(yaml_of(relation, numbered_names(relation.size())));
    }
    expect_printed_formula_is_right(
        fmt::format("rules: [{{cycle: {}, steps: [1, 2, 3, -5, 7]}}]\notherwise: draw",
                    yaml_list(numbered_names(19))));
}

TEST(CompileCommand, GivesTheCodesAsJson) {
    EXPECT_THAT(
        run_janken({"compile", "emperor-slave", "--format", "json"}).out,
        AllOf(StartsWith(R"({"engine": "formula", "codes": {"rock": 0, "scissors": 1, "paper": 2, )"
                         R"("slave": 3, "emperor": 6}, "formula": ")"),
              HasSubstr("(a / 3 - b / 3 + 3) % 3"), EndsWith("\"pairs_verified\": 25}\n")));
    EXPECT_THAT(run_janken({"compile", "classic", "--format", "json", "--engine", "table"}).out,
                StartsWith(R"({"engine": "table", "codes": null, "formula": null, )"
                           R"("pairs_verified": 9, "reason": ")"));
}

TEST(CompileCommand, SaysWhyTheJudgeIsATable) {
    EXPECT_THAT(run_janken({"compile", "gunjin-shogi"}).out,
                AllOf(HasSubstr("judged by a table"), HasSubstr("no ladder")));
    EXPECT_THAT(run_janken({"compile", "classic", "--engine", "table"}).out,
                AllOf(HasSubstr("the table was asked for"), HasSubstr("3 by 3")));
    const std::string chain =
        "hands: [king, a, b, c]\notherwise: draw\n"
        "rules: [beats: {king: [a, b, c], a: b, b: c}]";
    EXPECT_THAT(run_janken({"compile", "-"}, chain).out,
                AllOf(HasSubstr("a, b and c"), Not(HasSubstr("king"))));
}

TEST(CompileCommand, RefusesWhatItCannotDo) {
    for (const Ran& ran :
         {run_janken({"compile", "gunjin-shogi", "--engine", "formula"}),
          run_janken({"judge", "gunjin-shogi", "地雷", "地雷", "--engine=formula"})}) {
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr("no formula"));
    }
    EXPECT_EQ(run_janken({"compile", "classic", "--to", "c", "--format", "json"}).status, 2);
    EXPECT_THAT(run_janken({"compile", "-"}, "rules: [cycle: [a, b, c, d]]").err,
                HasSubstr("error[gap]"));
}

TEST(CompileCommand, WritesAnotherLanguage) {
    EXPECT_THAT(run_janken({"compile", "classic", "--to", "python"}).out, HasSubstr("def judge("));
}

TEST(JudgeCommand, NamesTheWinnerWithEitherEngine) {
    for (const std::string engine : {"auto", "formula", "table"}) {
        const Ran ran = run_janken({"judge", "lizard-spock", "Spock", "✊", "--engine", engine});
        EXPECT_EQ(ran.out, "spock vaporizes rock: player 1 wins\n");
        EXPECT_EQ(ran.status, 0);
    }
    EXPECT_THAT(run_janken({"judge", "classic", "rock", "paper"}).out, EndsWith("player 2 wins\n"));
    EXPECT_THAT(run_janken({"judge", "janken", "0", "1", "--lang", "ja"}).out,
                AllOf(HasSubstr("グー"), HasSubstr("プレイヤー1の勝ち")));
}

TEST(JudgeCommand, CaseAndSpacesDoNotMakeAnotherHand) {
    EXPECT_EQ(run_janken({"judge", "classic", " ROCK ", "rock", "--format", "json"}).out,
              "{\"hands\": [\"rock\", \"rock\"], \"winners\": []}\n");
}

TEST(JudgeCommand, AnUnknownHandIsAnErrorAndNotALoss) {
    const Ran ran = run_janken({"judge", "classic", "rock", "pebble"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, AllOf(HasSubstr("`pebble`"), HasSubstr("rock, scissors and paper")));
    EXPECT_EQ(run_janken({"judge", "classic", "0", "1"}).status, 1);
    EXPECT_EQ(run_janken({"judge", "classic", "rock"}).status, 2);
}

TEST(JudgeCommand, JudgesManyPlayers) {
    EXPECT_THAT(run_janken({"judge", "classic", "rock", "paper", "scissors"}).out,
                EndsWith("a draw\n"));
    EXPECT_EQ(run_janken({"judge", "classic", "rock", "rock", "scissors", "--format", "json"}).out,
              "{\"hands\": [\"rock\", \"rock\", \"scissors\"], \"winners\": [1, 2]}\n");
    EXPECT_THAT(run_janken({"judge", "emperor-slave", "rock", "slave", "scissors", "paper"}).out,
                EndsWith("players 1, 3 and 4 win\n"));
}

TEST(JudgeCommand, WhyShowsTheRuleAtItsLine) {
    EXPECT_THAT(
        run_janken({"judge", "-", "emperor", "slave", "--why"}, court_yaml).out,
        AllOf(StartsWith("slave topples emperor: player 2 wins\n"), HasSubstr("<stdin>:6:"),
              HasSubstr("^ slave topples emperor (an override)"), Not(HasSubstr("ladder"))));
    EXPECT_THAT(run_janken({"judge", "-", "rock", "rock", "--why"}, court_yaml).out,
                AllOf(HasSubstr("draws with itself"), Not(HasSubstr("<stdin>"))));
    EXPECT_THAT(
        run_janken({"judge", "-", "rock", "slave", "paper", "--why"}, court_yaml).out,
        AllOf(HasSubstr("<stdin>:3:5"), HasSubstr("^ paper beats rock\n"), HasSubstr("<stdin>:4:5"),
              HasSubstr("^ rock beats slave, paper beats slave\n"), HasSubstr("chain of wins")));
}

TEST(JudgeCommand, WhyIsAKeyOfTheJson) {
    EXPECT_EQ(
        run_janken({"judge", "-", "slave", "rock", "--why", "--format", "json"}, court_yaml).out,
        R"({"hands": ["slave", "rock"], "winners": [2], "why": [{"hands": ["rock", "slave"], )"
        R"("result": "win", "verb": "beats", "rule": "ladder", "override": false, )"
        R"("file": "<stdin>", "line": 4, "column": 5}], "pair_count": 1})"
        "\n");
    EXPECT_THAT(run_janken({"judge", "-", "a", "c", "--why", "--format", "json"},
                           "rules: [cycle: [a, b, c, d]]\notherwise: draw")
                    .out,
                AllOf(HasSubstr(R"("result": "draw")"), HasSubstr(R"("rule": "otherwise")"),
                      HasSubstr(R"("line": 2)")));
}

TEST(JudgeCommand, WhySaysWhenItLeavesPairsOut) {
    std::vector<std::string> words = names_of(builtin("rps-101").hands);
    words.insert(words.begin(), {"judge", "rps-101", "--why"});
    EXPECT_THAT(run_janken(words).out,
                AllOf(HasSubstr("and 994 more"), HasSubstr("the first 1,000 of 5,050 pairs")));
}

TEST(JudgeCommand, ControlCharactersNeverReachTheTerminal) {
    const std::string yaml = R"(rules: [cycle: ["a\e[2Jz", b, c]])";
    for (const Ran& ran : {run_janken({"judge", "-", "a\x1b[2Jz", "b", "c", "--why"}, yaml),
                           run_janken({"compile", "-"}, yaml)}) {
        EXPECT_THAT(ran.out + ran.err, AllOf(HasSubstr("[2Jz"), Not(HasSubstr("\x1b"))));
    }
}

}  // namespace
}  // namespace janken::test
