// Nothing that could change the game is dropped or fused unasked, and what janken suggests works.
#include <gmock/gmock.h>

#include "import/importing.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Facts owl_elk_yak() {
    return {"owl beats elk", "elk beats yak", "yak beats owl"};
}

void expect_unasked(std::initializer_list<const char*> sources, const Facts& wins = owl_elk_yak()) {
    for (const char* source : sources) {
        EXPECT_EQ(imported_wins(source), wins) << source;
    }
}

/// The source gets a question that offers `option value`, which then gives `wins`.
void expect_answer(const std::string& source, const std::string& option, const std::string& value,
                   const Facts& wins = owl_elk_yak(), std::vector<std::string> given = {}) {
    expect_refusal(source, given, 2, "\n  " + option + ' ' + value + ' ');
    given.insert(given.end(), {option, value});
    EXPECT_EQ(imported_wins(source, given), wins) << source;
}

TEST(ImportAsking, WhichColumnOfNumbersIsTheResult) {
    const Facts elk{"elk beats owl"};
    expect_answer("a,b,games,a_win_pct\nowl,elk,90,30\nelk,owl,80,70\n", "--columns",
                  "a,b,a_win_pct", elk, {"--larger-wins"});
    expect_answer("pct,a,b,games\n30,owl,elk,90\n70,elk,owl,80\n", "--columns", "a,b,pct", elk,
                  {"--larger-wins"});
    expect_answer("owl,elk,90,30\nelk,owl,80,70\n", "--columns", "1,2,4", elk, {"--larger-wins"});
    const std::string seconds = "a,b,b_pct\nowl,elk,70\nelk,owl,30\n";
    expect_refusal(seconds, {"--larger-wins"}, 2, "--transpose     elk beats owl");
    EXPECT_EQ(imported_wins(seconds, {"--larger-wins", "--columns", "b,a,b_pct"}), elk);
    expect_answer("a,b,x,y\nowl,elk,3,1\nyak,elk,4,5\nyak,owl,1,0\n", "--columns", "a,b,x,y",
                  owl_elk_yak(), {"--larger-wins"});
    EXPECT_EQ(imported_wins("id,a,b,pct\n7,owl,elk,30\n9,elk,owl,70\n", {"--larger-wins"}), elk);
    expect_refusal("a,b,c\nowl,elk,1\n", {"--columns", "a,b,d"}, 2,
                   "the columns are `a`, `b` and `c`");
}

TEST(ImportAsking, ASecondSetOfResults) {
    for (const char* source : {"winner,loser,winner2,loser2\na,b,b,a\nb,c,c,b\nc,a,a,c\n",
                               "winner,loser,draw\na,b,no\nb,c,yes\nc,a,no\n",
                               "a,b,first wins\nowl,elk,no\nelk,yak,no\nyak,owl,no\n"}) {
        expect_refusal(source, {}, 2, "could change the game");
    }
    expect_answer("a,b,old,new\nowl,elk,L,W\nelk,yak,W,W\nowl,yak,W,L\n", "--columns", "a,b,new");
    expect_unasked(
        {"a,b,result,winner,games\nowl,elk,W,owl,3\nelk,yak,W,elk,9\nowl,yak,L,yak,4\n"});
    expect_refusal("a,b,who\nowl,elk,left\nyak,elk,right\nyak,owl,left\n", {}, 2,
                   "--columns a,b,who --values left=win,right=loss");
    EXPECT_THAT(run_import("- {a: owl, b: elk, more: {result: lose}}\n"
                           "- {a: elk, b: yak, more: {result: lose}}\n")
                    .err,
                HasSubstr("elk beats owl"));
}

TEST(ImportAsking, AColumnOfLosers) {
    expect_unasked(
        {"a,b,loser\nowl,elk,elk\nyak,elk,yak\nyak,owl,owl\n",
         "Loser,a,b\nelk,elk,owl\nyak,yak,elk\nowl,owl,yak\n",
         R"([{"a": "elk", "b": "owl", "loser": "elk"}, {"a": "yak", "b": "elk", "loser": "yak"},
                        {"a": "owl", "b": "yak", "loser": "owl"}])"});
    const std::string untitled = "out,a,b\nelk,owl,elk\nyak,yak,elk\nowl,owl,yak\n";
    expect_refusal(untitled, {}, 2, "--columns a,b,out --reverse");
    EXPECT_EQ(imported_wins(untitled, {"--columns", "a,b,out", "--reverse"}), owl_elk_yak());
    for (const char* header : {"a,b,defeated\n", ""}) {
        expect_refusal(header + std::string("elk,owl,elk\nyak,elk,yak\nowl,yak,owl\n"), {}, 2,
                       " --reverse  owl beats elk");
    }
    EXPECT_THAT(run_import("a,b,loser\nowl,elk,\nelk,yak,\nyak,owl,\n").err,
                HasSubstr("3 pairs are undecided"));
    expect_unasked({"a,b,winner,loser\nelk,owl,owl,elk\nelk,yak,elk,yak\nowl,yak,yak,owl\n"});
    expect_unasked({"a,b,winner\nc,d,d\nd,e,d\nc,e,c\n"}, {"d beats c", "d beats e", "c beats e"});
}

TEST(ImportAsking, ASquareWithNamesOnOneEdge) {
    for (const char* source : {"owl,0.5,0.2,0.4\nelk,0.8,0.5,0.7\nyak,0.6,0.3,0.5\n",
                               "Rates\nowl,elk,yak\n0.5,0.2,0.4\n0.8,0.5,0.7\n0.6,0.3,0.5\n",
                               "5 2 4 owl\n8 5 7 elk\n6 3 5 yak\n"}) {
        EXPECT_EQ(imported_wins(source, {"--larger-wins"}),
                  (Facts{"elk beats yak", "elk beats owl", "yak beats owl"}))
            << source;
    }
    expect_unasked({"owl,D,W,L\nelk,L,D,W\nyak,W,L,D\n"});
    EXPECT_EQ(run_import("owl,5,2\nelk,8,5\nyak,2,8\n", {"--larger-wins", "--blank", "5"}).status,
              1);
}

TEST(ImportAsking, KeysThatHoldHands) {
    const std::string nested = R"({
        "owl": {"info": {"resists": ["elk", "yak", "emu"], "weaknesses": ["yak"]}},
        "elk": {"info": {"resists": ["emu"], "weaknesses": ["owl"]}},
        "yak": {"info": {"resists": [], "weaknesses": ["elk"]}},
        "emu": {"info": {"resists": [], "weaknesses": ["owl", "elk", "yak"]}}})";
    Facts with_emu = owl_elk_yak();
    with_emu.insert({"owl beats emu", "elk beats emu", "yak beats emu"});
    expect_answer(nested, "--keys", "name,,weaknesses", with_emu);
    EXPECT_THAT(run_import(nested).err,
                AllOf(HasSubstr("`resists`"), Not(HasSubstr("name,resists"))));
    EXPECT_EQ(run_import(nested, {"--beats", "next"}).out, "");
    expect_refusal("owl: {resists: [elk, yak, emu], weaknesses: [emu]}", {}, 2,
                   "`weaknesses` would be left out");
    expect_answer(R"([{"weapon": "owl", "reasons": {"elk": "Owl pecks Elk"}},
                      {"weapon": "elk", "reasons": {"yak": "Elk gores Yak."}},
                      {"weapon": "yak", "reasons": {"owl": "Owl is scared by Yak"}}])",
                  "--keys", "weapon,reasons", {"owl pecks elk", "elk gores yak", "yak beats owl"});
    expect_answer("unit,eats,flees\nowl,elk,yak\nelk,yak,owl\nyak,owl,elk\n", "--keys",
                  "unit,eats,flees");
    expect_answer("owl: {eats: [elk]}\nelk: {eats: [yak]}\nyak: {eats: [owl]}\n", "--keys",
                  "name,eats");
    expect_answer("unit,beats,ally\nowl,elk,yak\nelk,yak,\nyak,owl,\n", "--keys",
                  "unit,beats,ally");
    expect_refusal("unit,eats,flees\nowl,elk,yak\nelk,yak,owl\n", {"--keys", "unit,eats,flies"}, 2,
                   "`flies`");
}

TEST(ImportAsking, WhatStandsBesideTheRules) {
    const std::string rules = "wins: {owl: [elk], elk: [yak], yak: [owl]}\n";
    EXPECT_EQ(imported_wins(rules + "first: owl\nicons: {owl: o.png}\nhands: [owl, elk, yak]\n"),
              owl_elk_yak());
    expect_refusal(rules + "at_night: {elk: owl}\n", {}, 2, "`at_night` would be left out");
    EXPECT_THAT(run_import(rules + "hands: [owl, elk, yak, emu]\n").err,
                HasSubstr("3 pairs are undecided"));
    expect_refusal(",owl,elk,but\nowl,D,W,elk\nelk,L,D,\n", {}, 1, "in a column that is no hand's");
}

TEST(ImportAsking, KeysThatAreNoHand) {
    const Ran ran =
        run_import(R"({"OWL": {"id": 1, "image": "1.png", "colour": "grey", "ELK": "knows no ELK"},
        "ELK": {"id": 2, "image": "2.png", "colour": "red", "YAK": "gores YAK"},
        "YAK": {"id": 3, "image": "3.png", "colour": "black", "name": "Yak", "ELK": "loses to ELK", "OWL": "scares"}})");
    EXPECT_EQ(wins_in(ran.out), (Facts{"owl knows no elk", "elk gores yak", "yak scares owl"}));
    EXPECT_THAT(ran.err, AllOf(HasSubstr("the key `id`"), HasSubstr("the key `image`")));
    expect_unasked({"owl: {elk: pecks, yak: scares}\nelk: {yak: eats}\n"},
                   {"owl pecks elk", "owl scares yak", "elk eats yak"});
    EXPECT_THAT(offers_for("owl: {elk: pecks, sound: hoots}\nelk: {sound: bugles}\n", {},
                           "whether `sound` is a hand"),
                ElementsAre("--drop sound", "--values '*=win'"));
    expect_unasked(
        {"owl: {cost: 3, elk: win}\nelk: {cost: 1, yak: elk}\nyak: {owl: W, elk: null}\n"});
    expect_refusal("甲: {乙: 切る, 色: 赤}\n乙: {色: 青}\n", {}, 2,
                   "cannot tell whether `色` is a hand");
    expect_unasked({"owl: {elk: is not afraid of elk}\nelk: {}\n"}, {"owl is not afraid of elk"});
    for (const std::string phrase : {"usually loses to", "does not beat", "Elk gores Owl"}) {
        expect_refusal("owl: {elk: " + phrase + "}\nelk: {}\n", {}, 2, "does not know who wins");
    }
}

TEST(ImportAsking, NoVerbOrDirectionIsAssumed) {
    offers_for("fox flees from hunter\nhunter flees from chief\nchief beats fox\n", {},
               "`flees from`");
    const std::string places = "owl,elk,first\nyak,elk,second\nowl,yak,second\n";
    EXPECT_THAT(offers_for(places, {}, "`first` and `second`"),
                testing::Contains("--values first=win,second=loss"));
    EXPECT_EQ(imported_wins(places, {"--words", "first,second,neither"}), owl_elk_yak());
    for (const char* source : {"unit,flees from\nowl,elk\nelk,yak\nyak,owl\n",
                               "fleesFrom: {owl: [elk], elk: [yak], yak: [owl]}",
                               "# Weaknesses\nowl: [elk]\nelk: [yak]\nyak: [owl]\n",
                               "weak,strong\nowl,elk\nelk,yak\nyak,owl\n"}) {
        offers_for(source, {}, "which way the table runs");
    }
    for (const char* plain :
         {"a: [b]\nb: []\n", "beats: {a: [b], b: []}", "a beats b\nb defeats c\na loses to c\n",
          "winner,verb,loser\na,nibbles,b\n"}) {
        EXPECT_EQ(run_import(plain).status, 0) << plain;
    }
}

TEST(ImportAsking, ClausesBetweenCommasAreNoCells) {
    expect_unasked({"Owl beats elk, elk beats yak and yak beats owl.\n",
                    "Owl beats elk; elk beats yak\nYak beats owl; owl beats elk\n",
                    "owl>elk,elk>yak\nyak>owl,owl>elk\n"});
    EXPECT_EQ(
        imported_wins("Owl pecks elk, elk gores yak and yak scares owl.\n", {"--values", "*=win"}),
        (Facts{"owl pecks elk", "elk gores yak", "yak scares owl"}));
    expect_unasked(
        {"Big Red Imp,Old Grey Wolf\nOld Grey Wolf,Tin Toy Cat\nTin Toy Cat,Big Red Imp\n"},
        {"big red imp beats old grey wolf", "old grey wolf beats tin toy cat",
         "tin toy cat beats big red imp"});
}

TEST(ImportAsking, ASentenceIsNoHeader) {
    expect_unasked({"owl beats elk\nowl beats yak\nowl beats emu\nelk beats yak\nelk beats "
                    "emu\nemu beats yak\n",
                    "owl,beats,elk\nowl,beats,yak\nowl,beats,emu\nelk,beats,yak\nelk,beats,"
                    "emu\nemu,beats,yak\n"},
                   {"owl beats elk", "owl beats yak", "owl beats emu", "elk beats yak",
                    "elk beats emu", "emu beats yak"});
}

TEST(ImportAsking, ATitleMayComeAgainInARecord) {
    expect_unasked(
        {"unit,beats,loses to,flying\nowl,elk,yak,flying\nelk,yak,owl,\nyak,owl,elk,\n"});
}

TEST(ImportAsking, CountsAndTotalsAreNoHands) {
    expect_unasked(
        {"unit,beats,loses to,cost\nowl,elk,yak,1\nelk,yak,owl,2\nyak,owl,elk,3\nTotal,,,6\n"});
    expect_answer("hero,foe,wins,losses\nowl,elk,9,3\nyak,elk,4,8\nyak,owl,10,5\n", "--columns",
                  "hero,foe,wins,losses", owl_elk_yak(), {"--larger-wins"});
    expect_unasked({"owl: {beats: elk, wins: 3}\nelk: {beats: yak, wins: 0}\nyak: {beats: owl}\n"});
    expect_unasked({"[{name: 0, wins: 1}, {name: 1, wins: 2}, {name: 2, wins: 0}]"},
                   {"0 beats 1", "1 beats 2", "2 beats 0"});
}

TEST(ImportAsking, ResultsAndVerbsInAMapAreNoNames) {
    expect_unasked(
        {"owl: {owl: D, elk: W, yak: L}\nelk: {owl: L, elk: D, yak: W}\n"
         "yak: {owl: W, elk: L, yak: D}\n"});
    expect_unasked({"owl: {yak: hits, elk: cuts}\nelk: {yak: cuts}\n"},
                   {"owl hits yak", "owl cuts elk", "elk cuts yak"});
}

TEST(ImportAsking, NamesInAListKeepTheirOwnMarks) {
    expect_unasked({"sea,owl\nsea,sea owl\nowl,sea owl\n"},
                   {"sea beats owl", "sea beats sea owl", "owl beats sea owl"});
    expect_refusal("winner,loser\nelk,sea owl\nsea,owl\nowl,yak\n", {}, 1,
                   "`sea owl` would be one hand");
    expect_unasked({"unit,beats\n1,\"2, 3\"\n2,3\n"}, {"1 beats 2", "1 beats 3", "2 beats 3"});
    expect_unasked({"owl: elk, R&D, yak\nelk: R&D, yak\nyak: R&D\n"},
                   {"owl beats elk", "owl beats r&d", "owl beats yak", "elk beats r&d",
                    "elk beats yak", "yak beats r&d"});
    expect_unasked({"sea: owl, sea owl\nowl: sea owl, elk\nelk: sea, sea owl\n"},
                   {"sea beats owl", "sea beats sea owl", "owl beats sea owl", "owl beats elk",
                    "elk beats sea", "elk beats sea owl"});
}

TEST(ImportAsking, ATableOfRecords) {
    for (const char* source :
         {"Unit,Strong against,Weak against\notter,\"crab, eel\",heron\ncrab,heron,otter\n"
          "heron,otter,\"crab, eel\"\neel,heron,otter\n",
          "| Unit | Strong against | Weak against |\n|-|-|-|\n| otter | crab, eel | heron |\n"
          "| crab | heron | otter |\n| heron | otter | crab<br>eel |\n| eel | heron | otter |\n",
          "beats 1;name;beats 2\ncrab;otter;eel\nheron;crab;-\notter;heron;\nheron;eel;none\n",
          "winner,losers\notter,crab and "
          "eel\nheron,otter\ncrab,heron\neel,heron\n"}) {
        const Ran ran = run_import(source);
        EXPECT_EQ(ran.status, 1) << source;
        EXPECT_THAT(ran.err,
                    AllOf(HasSubstr("found 4 hands"), HasSubstr("undecided: crab and eel\n")));
    }
    EXPECT_THAT(
        run_import("unit,beats,loses to\notter,crab,crab\ncrab,heron,otter\nheron,otter,crab\n")
            .err,
        HasSubstr("error[contradiction]"));
    expect_refusal("unit,beats,loses to\nowl,elk,yak\nelk,yak,emu,owl\nyak,owl,elk\n", {}, 1,
                   "more cells than there are titles");
    expect_unasked({"owl: ['elk, yak']\nelk: [yak]\nyak: []\n"},
                   {"owl beats elk", "owl beats yak", "elk beats yak"});
}

TEST(ImportAsking, DecoratedAndRuledMatrices) {
    expect_unasked(
        {"| | 🦉 owl | 🐘 elk |\n|---|---|---|\n| 🦉 **owl** | D | **W** |\n| *🐘 "
         "elk* | L | D |\n"},
        {"🦉 owl beats 🐘 elk"});
    expect_unasked(
        {"| | `owl` | [elk](e.md) | _yak_ |\n|:-|:-|:-|:-|\n| <b>owl</b> | = | > | < |\n| elk | < "
         "| = | > |\n| yak | > | < | = |\n",
         ",owl,elk,yak\nowl,＝,○,×\nelk,×,＝,○\nyak,○,×,＝\n",
         "┌─────────┬─────┬─────┬─────┐\n│ (index) │ owl │ elk │ yak "
         "│\n├─────────┼─────┼─────┼─────┤\n"
         "│ owl │ 'D' │ 'W' │ 'L' │\n│ elk │ 'L' │ 'D' │ 'W' │\n│ yak │ 'W' │ 'L' │ 'D' "
         "│\n└─────────┴─────┴─────┴─────┘\n",
         "╔═══╦═══╗\n║ winner ║ loser ║\n╠═══╬═══╣\n║ owl ║ elk ║\n║ elk ║ yak ║\n║ yak ║ owl "
         "║\n╚═══╩═══╝\n"});
}

TEST(ImportAsking, AnyNameComesBackThroughMarkdown) {
    std::vector<std::string> names = awkward_names();
    names.insert(names.end(), {"\"", "'=x", "\"q\"", "*i*", "[l](k)", "a│b"});
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    const Relation game = cycle_relation(names.size(), 2);
    const Ran ran =
        run_import(run_janken({"show", "-", "--format", "markdown"}, yaml_of(game, names)).out);
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(names_of(ruleset_of(ran.out).hands), names);
    EXPECT_EQ(relation_of(ruleset_of(ran.out)), game);
}

}  // namespace
}  // namespace janken::test
