#include <gmock/gmock.h>

#include "import/importing.hpp"
#include "janken/text/prose.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using testing::HasSubstr;

Facts three_cycle() {
    return {"ant beats bee", "bee beats cat", "cat beats ant"};
}

void expect_three_cycle(const std::vector<std::string>& sources,
                        const std::vector<std::string>& options = {}) {
    for (const std::string& source : sources) {
        EXPECT_EQ(imported_wins(source, options), three_cycle()) << source;
    }
}

std::vector<std::string> any_verb() {
    return {"--values", "*=win"};
}

std::string import_fixture(const std::string& name) {
    return read_text(source_path("tests/fixtures/imports/" + name));
}

TEST(ImportShapes, TheFixturesAreOneArmy) {
    const Facts army{"knight beats archer", "knight beats monk", "archer beats pike man",
                     "archer beats monk", "pike man beats knight"};
    EXPECT_EQ(imported_wins(import_fixture("matrix.csv")), army);
    EXPECT_EQ(imported_wins(import_fixture("codes.csv"), {"--words", "1,-1,0"}), army);
    EXPECT_EQ(imported_wins(import_fixture("damage.csv"), {"--larger-wins"}), army);
    EXPECT_EQ(imported_wins(import_fixture("results.csv")), army);
    EXPECT_EQ(imported_wins(import_fixture("records.json")), army);
    Facts decisive = army;
    decisive.insert("monk beats pike man");
    EXPECT_EQ(imported_wins(import_fixture("map.json")), decisive);
}

TEST(ImportShapes, VerbsAreKept) {
    Facts army{"knight rides down archer", "knight scares monk", "archer shoots pike man",
               "archer shoots monk", "pike man unhorses knight"};
    EXPECT_EQ(imported_wins(import_fixture("pairs.csv")), army);
    army.insert("monk converts pike man");
    EXPECT_EQ(imported_wins(import_fixture("verbs.yaml")), army);
    EXPECT_EQ(imported_wins(import_fixture("sentences.txt"), any_verb()),
              (Facts{"knight rides down archer", "knight beats monk", "archer shoots pike man",
                     "archer shoots monk", "pike man unhorses knight"}));
}

TEST(ImportShapes, MatricesAsPeopleSaveThem) {
    expect_three_cycle({
        ",ant,bee,cat\rant,D,W,L\rbee,L,D,W\rcat,W,L,D",
        std::string("\xEF\xBB\xBFsep=;\r\nvs;Ant;Bee;Cat;\r\n ant "
                    ";tie;WIN;loss;\r\nbee;L;-;W;\r\ncat;W;L;;\r\n;;;;\r\n"),
        "My game\nsecond draft,,,\n\n,ant,bee,cat\ncat,○,×,△\nant,＼,○,×\nbee,×,△,○\nby me,,,\n",
        "\tant\tbee\tcat\nant\t平\t胜\t负\nbee\t負\tあいこ\t勝\ncat\t勝ち\t負け\t分\n",
        std::string("| | ant | bee | cat |\n|---|---|---|---|\n| **ant** | D | W | L |\n| **bee** "
                    "| L | D | W "
                    "|\n| **cat** | W | L | D |\n"),
        "     ant bee cat\nant  D   W   L\nbee  L   D   W\ncat  W   L   D\n",
        std::string("\"ant\",\"bee\",\"cat\"\n\"ant\",\"D\",\"W\",\"L\"\n\"bee\",\"L\",\"D\","
                    "\"W\"\n\"cat\","
                    "\"W\",\"L\",\"D\"\n"),
        ",hand,ant,bee,cat,note\n0,ant,D,W,L,small\n1,bee,L,D,W,\n2,cat,W,L,D,large\n",
        "cat,bee,ant,\nL,W,D,ant\nW,D,L,bee\nD,L,W,cat\n",
        ",ant,bee,cat,Total\nant,D,W,L,1\nbee,L,D,W,1\ncat,W,L,D,1\nTotal,1,1,1,3\n",
        ",ant,bee,cat\nant,,W,L\nbee,,,W\ncat,,,\n",
        ",ant,bee,cat\nant\nbee,L\ncat,W,L\n",
        "[vs],ant,bee,cat\nant,x,W,L\nbee,L,x,W\ncat,W,L,x\n",
        R"([["", "ant", "bee", "cat"], ["ant", "D", "W", "L"], ["bee", "L", "D", "W"], ["cat", "W", "L", "D"]])",
        "ant: {ant: draw, bee: win, cat: lose}\nbee: {cat: win}\n",
    });
}

TEST(ImportShapes, MatricesOfNumbers) {
    expect_three_cycle(
        {",ant,bee,cat\nant,0,1,2\nbee,2.0,0,01\ncat,1,2,0\n",
         "{ant: {bee: 1, cat: 2}, bee: {cat: 1}}", "ant,bee,1\ncat,bee,2\ncat,ant,1\n"},
        {"--words", "1,2,0"});
    expect_three_cycle({",ant,bee,cat\nant,,o,x\nbee,x,,o\ncat,o,x,\n"}, {"--words", "o,x,"});
    expect_three_cycle({",ant,bee,cat\nant,0,1,0\nbee,0,0,1\ncat,1,0,0\n",
                        ";ant;bee;cat\nant;-;62,5 %;9%\nbee;37,5 %;-;0,6\ncat;91%;40%;-\n",
                        ",ant,bee,cat\nant,½,2x,1/4\nbee,×1,1,+1e3\ncat,½×,−5,1\n"},
                       {"--larger-wins"});
}

TEST(ImportShapes, TablesOfPairs) {
    expect_three_cycle({
        "ant,bee\nbee,cat\ncat,ant\n",
        "ant bee\nbee cat\ncat ant\n",
        "ant bee win\ncat bee lose\ncat ant win\n",
        "Counters\nthis;that\nant;bee\nbee;cat\ncat;ant\n",
        "id,Loser,Winner,note\n1,bee,ant,x\n2,cat,bee,y\n3,ant,cat,z\nthree rows\n",
        "hand,loses to\nbee,ant\ncat,bee\nant,cat\n",
        "ant,beats,bee\ncat,loses to,bee\ncat,beats,ant\n",
        "p1,p2,winner\nant,bee,ant\ncat,bee,bee\nant,cat,cat\nant,ant,draw\n",
        "result,player2,player1\nW,bee,ant\nL,bee,cat\nW,ant,cat\n",
        "victim,winner\nbee,ant\ncat,bee\nant,cat\n",
        "result,a,b\nW,ant,bee\nL,cat,bee\nW,cat,ant\n",
        R"([{"winner": "ant", "loser": "bee"}, {"loser": "cat", "winner": "bee"}, {"winner": "cat", "loser": "ant"}])",
        R"({"pairs": [["ant", "bee"], ["bee", "cat"], ["cat", "ant"]]})",
    });
    expect_three_cycle({"bee,ant\ncat,bee\nant,cat\n"}, {"--reverse"});
}

TEST(ImportShapes, MapsAndRecords) {
    expect_three_cycle({
        "ant: bee\nbee: cat\ncat: ant\n",
        "```json\n// mine\n{\"ant\": \"bee\", \"bee\": \"cat\", \"cat\": \"ant\"}\n```\n",
        "- ant: [bee]\n- bee: [cat]\n- cat: [\" ant\"]\n",
        R"({"title": "x", "hands": ["ant", "bee", "cat"], "wins": {"ant": "bee", "bee": "cat", "cat": "ant"}})",
        R"({"losesTo": {"bee": "ant", "cat": "bee", "ant": "cat"}})",
        "beats: {ant: bee, bee: cat}\nbeaten_by: {ant: cat, cat: bee}\n",
        "ant: {defeats: [bee], defeated_by: [cat]}\nbee: {defeats: cat}\ncat: {defeats: null}\n",
        std::string("ant: {name: The Ant, strong: bee}\nbee: {name: The Bee, strong: cat}\ncat: "
                    "{name: Tom, "
                    "strong: ant}\n"),
        std::string("1: {weapon: ant, victory: bee}\n2: {weapon: bee, victory: cat}\n3: {weapon: "
                    "cat, victory: "
                    "ant}\n"),
        std::string("units:\n- {object: ant, weak: cat, cost: 3}\n- {object: bee, weak: ant}\n- "
                    "{object: cat, "
                    "weak: bee}\n"),
    });
    expect_three_cycle(
        {"[{id: ant, name: A, eats: bee}, {id: bee, eats: cat}, {id: cat, eats: ant}]"},
        {"--keys", "id,eats"});
    EXPECT_EQ(imported_wins("beats: {a: b, b: c}\ndraws: {a: c}\n"),
              (Facts{"a beats b", "b beats c"}));
    EXPECT_EQ(imported_wins("a: b, c\nb: c\nc:\n"), (Facts{"a beats b", "a beats c", "b beats c"}));
    for (const char* source :
         {"- {name: a, wins: [[hits, b], [cuts, c]]}\n- {name: b, wins: [[bites, c]]}\n- {name: c, "
          "wins: []}\n",
          "- {name: a, wins: [{name: b, verb: hits}, {name: c, verb: cuts}]}\n- {name: b, wins: "
          "[{name: c, verb: bites}]}\n",
          "- {name: a, wins: [{b: hits}, {c: cuts}]}\n- {name: b, wins: {c: bites}}\n"}) {
        EXPECT_EQ(imported_wins(source), (Facts{"a hits b", "a cuts c", "b bites c"})) << source;
    }
}

TEST(ImportShapes, Rings) {
    expect_three_cycle(
        {"[ant, bee, cat]", "ant, bee, cat, ant\n", "ant bee cat", "1. ant\n2. bee\n3. cat\n",
         "# mine\nant\nbee\ncat\n", "hands:\n  - ant\n  - bee\n  - cat\n", "ant、bee、cat"},
        {"--beats", "next"});
    expect_three_cycle({R"(["cat", "bee", "ant"])"}, {"--beats", "previous"});
}

TEST(ImportShapes, SentencesWithANameOfTwoWordsAreNoTable) {
    std::vector<std::string> lines{"ant beats koi\n",      "koi beats sea lion\n",
                                   "sea lion beats ant\n", "owl beats ant\n",
                                   "owl beats koi\n",      "sea lion beats owl\n"};
    for (std::size_t turn = 0; turn < lines.size(); ++turn) {
        std::rotate(lines.begin(), lines.begin() + 1, lines.end());
        const auto imported = run_janken({"import", "-"}, join(lines, ""));
        EXPECT_EQ(imported.status, 0) << imported.err;
        EXPECT_EQ(run_janken({"judge", "-", "sea lion", "owl"}, imported.out).out,
                  "sea lion beats owl: player 1 wins\n");
    }
}

TEST(ImportShapes, Sentences) {
    expect_three_cycle({
        "Ant beats Bee\nBee beats Cat\nCat beats Ant\n",
        std::string("Ant Bee Cat\n===========\nThe rules:\n\n1. Ant beats bee.\n2) Cat loses to "
                    "bee!\n• Ant is "
                    "eaten by cat\n"),
        std::string(
            "The ant wins against the bee\nThe bee wins against the cat\nThe cat wins against the "
            "ant\n"),
        "-\u00A0Ant\u00A0beats bee\n* Bee beats cat\n— Cat beats ant\n",
        "ant > bee\ncat < bee\ncat -> ant\n",
        "Ant beats bee, bee beats cat, and cat beats ant.\n",
        "rules:\n  - Ant beats bee\n  - Bee beats cat\n  - Cat beats ant\n",
    });
    EXPECT_EQ(imported_wins("Fire ant swarms over owl\nFire ant is trampled by rat\nOwl eats rat\n",
                            any_verb()),
              (Facts{"fire ant swarms over owl", "rat beats fire ant", "owl eats rat"}));
    for (const std::string source : {"hand beats foot\nfoot beats head\nhead beats hand\n",
                                     "hand,beats,foot\nfoot,beats,head\nhead,beats,hand\n"}) {
        EXPECT_EQ(imported_wins(source),
                  (Facts{"hand beats foot", "foot beats head", "head beats hand"}));
    }
    EXPECT_EQ(imported_wins("Rock crushes Scissors"), Facts{"rock crushes scissors"});
    EXPECT_EQ(imported_wins("Fire ant swarms over fire\nFire burns up video game\n"
                            "Video game is about fire ant\n",
                            any_verb()),
              (Facts{"fire ant swarms over fire", "fire burns up video game",
                     "video game is about fire ant"}));
    EXPECT_EQ(imported_wins(
                  "Owl eats \"salt and pepper\" and scares rat\nRat nibbles \"salt and pepper\"\n",
                  any_verb()),
              (Facts{"owl eats salt and pepper", "owl scares rat", "rat nibbles salt and pepper"}));
}

TEST(ImportShapes, OtherEncodings) {
    const std::string latin = "f\xE9\x65,bee\nbee,cat\ncat,f\xE9\x65\n";
    EXPECT_THAT(run_import(latin).err, HasSubstr("--encoding"));
    EXPECT_EQ(imported_wins(latin, {"--encoding", "Windows-1252"}),
              (Facts{"fée beats bee", "bee beats cat", "cat beats fée"}));
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("ant\tbee\r\nbee\tcat\r\ncat\tant\r\n")) {
        wide += {letter, '\0'};
    }
    expect_three_cycle({wide});
}

TEST(ImportShapes, SaysHowItReadTheFileAndWhatItLeftOut) {
    EXPECT_EQ(
        run_import("Title\nloser;winner;note\nbee;ant;x\ncat;bee;\nant;cat;\n").err,
        "read <stdin> as a table of pairs (separated by semicolons), in which column `winner` "
        "beats column `loser`\nthe options for that are --columns winner,loser\nleft out line 1 "
        "and column `note`\n"
        "found 3 hands; for example, ant beats bee\n");
}

}  // namespace
}  // namespace janken::test
