// Files that are easily read as another game: each is read rightly, or refused with its cause.
#include <gmock/gmock.h>

#include "import/importing.hpp"

namespace janken::test {
namespace {

using testing::HasSubstr;
using Strings = std::vector<std::string>;

void expect_elements(const Strings& sources, const Strings& options = {}) {
    for (const std::string& source : sources) {
        EXPECT_EQ(imported_wins(source, options),
                  (Facts{"fire beats grass", "grass beats water", "water beats fire"}))
            << source;
    }
}

TEST(ImportMisreading, ARowOfResultsIsNeverTheHeader) {
    const std::string rows = "Fire,0,-1,1\nWater,1,0,-1\nGrass,-1,1,0\n";
    expect_elements({",F,W,G\n" + rows, "Chart\n,FIR,WTR,Gr.\n" + rows, "F,W,G\n" + rows,
                     ",vs Fire,vs Water,vs Grass\n" + rows},
                    {"--larger-wins"});
    expect_elements({",F,W,G\nFire,draw,lose,win\nWater,win,draw,lose\nGrass,lose,win,draw\n"});
    EXPECT_THAT(run_import(",F,W,G\n" + rows, {"--larger-wins"}).err, HasSubstr("by position"));
    expect_refusal(",F,G,W\n" + rows, {"--larger-wins"}, 2, "the columns are not the rows");
    expect_refusal(",F,W\n" + rows, {"--larger-wins"}, 1, "no hand stands above");
    expect_refusal(",炎,水,草\nほのお,△,×,○\nみず,○,△,×\nくさ,×,○,△\n", {}, 2,
                   "the columns are not the rows");
}

TEST(ImportMisreading, LossesAndDrawsAreNotWins) {
    const auto with = [](const std::string& verb) {
        return "Fire beats Grass\nGrass beats Water\nFire " + verb + " Water\n";
    };
    for (const char* verb :
         {"输给", "负于", "怕", "weak against", "is very weak against", "is vulnerable to",
          "takes double damage from", "fears", "is afraid of", "looses to", "<=", "⇐"}) {
        expect_elements({with(verb)});
    }
    for (const char* verb : {"is equal to", "is even with"}) {
        EXPECT_EQ(imported_wins(with(verb)), (Facts{"fire beats grass", "grass beats water"}));
    }
    for (const char* verb : {"is a bit weak to", "usually loses to", "breaks even against",
                             "takes half damage from", "惜负", ">=", "<<"}) {
        expect_refusal(with(verb), {}, 2, "<stdin>:3:1");
    }
    EXPECT_EQ(imported_wins("Fire is strong against Grass and weak against Water\n"
                            "Grass is strong against Water and weak against Fire\n"),
              (Facts{"fire is strong against grass", "grass is strong against water",
                     "water beats fire"}));
}

TEST(ImportMisreading, TitlesAndKeysGiveTheDirection) {
    const std::string rows = "\nfire,water\nwater,grass\ngrass,fire\n";
    const std::string map = ": {fire: [water], water: [grass], grass: [fire]}";
    const std::string chart = ",Fire,Water,Grass\nFire,1,2,0\nWater,0,1,2\nGrass,2,0,1\n";
    expect_elements(
        {"Type,Weakness" + rows, "Unit,Countered by" + rows, "タイプ,弱点" + rows,
         "Unit,Eaten by" + rows, "weaknesses" + map, "counteredBy" + map,
         "strong,weak\nfire,grass\ngrass,water\nwater,fire\n",
         std::string("[{name: fire, strengths: [grass], weaknesses: [water]}, {name: grass, "
                     "strengths: water}]")});
    expect_elements({"Defender \\ Attacker" + chart}, {"--larger-wins"});
    expect_elements({"Attacker \\ Defender" + chart}, {"--larger-wins", "--reverse"});
    expect_refusal("Defender/Attacker" + chart, {"--larger-wins"}, 2, "which way the table runs");
    expect_elements({"typeWeaknesses" + map}, {"--transpose"});
}

TEST(ImportMisreading, ABlankAmongNumbersNeedsItsValue) {
    const std::string chart = ",Fire,Water,Elec\nFire,½,½,\nWater,2,½,\nElec,,2,½\n";
    const std::string rates = ",Fire,Grass,Water\nFire,50,62,41\nGrass,,50,57\nWater,,,50\n";
    expect_refusal(chart, {"--larger-wins"}, 2, "<stdin>:4:7: the mirror cell of `2` is empty");
    EXPECT_EQ(imported_wins(chart, {"--larger-wins", "--blank", "1"}),
              (Facts{"water beats fire", "elec beats water"}));
    expect_elements({rates}, {"--larger-wins", "--blank", "50"});
    expect_elements({"{fire: {grass: 2, water: 0.5}, grass: {water: 2}}"},
                    {"--larger-wins", "--blank", "1"});
    expect_refusal(rates, {"--larger-wins", "--blank", "50%"}, 2, "different scales");
    expect_refusal(rates, {"--larger-wins", "--blank", "half"}, 2, "takes a number");
    expect_refusal(rates, {"--blank", "50"}, 2, "goes with --larger-wins");
}

TEST(ImportMisreading, TotalsAreNotHands) {
    const auto with = [](const std::string& title) {
        return ",Fire,Grass,Water," + title +
               "\nFire,50,62,41,51\nGrass,38,50,57,48\nWater,59,43,50,51\n";
    };
    expect_elements({with("Overall") + "Overall,49,52,49,50\n", with("Overall"), with("Win%"),
                     with("Avg. win rate"), with("勝ち数")},
                    {"--larger-wins"});
    expect_elements({",Fire,Grass,Water,Stars\nFire,D,W,L,1\nGrass,L,D,W,1\nWater,W,L,D,1\n"});
}

TEST(ImportMisreading, AHandMayHaveTheNameOfATotal) {
    const Facts wins{"score beats owl", "owl beats elk", "elk beats score"};
    EXPECT_EQ(imported_wins(",score,owl,elk\nscore,0,1,-1\nowl,-1,0,1\nelk,1,-1,0\n",
                            {"--words", "1,-1,0"}),
              wins);
    EXPECT_EQ(imported_wins(",owl,elk,score\nowl,eh,up,down\nelk,down,eh,up\nscore,up,down,eh\n",
                            {"--words", "up,down,eh"}),
              wins);
    expect_elements({",Fire,Grass,Water,Total\nFire,0,1,-1,0\nGrass,-1,0,1,0\nWater,1,-1,0,0\n"
                     "Total,0,0,0,0\n"},
                    {"--words", "1,-1,0"});
}

TEST(ImportMisreading, SentencesWithoutSpacesAndChainsAreNoRing) {
    const Strings sources{"fireはgrassに勝つ\ngrassはwaterに強い\nfireはwaterに負ける\n",
                          "fire胜grass\ngrass赢water\nfire输给water\n",
                          "fire>grass\ngrass->water\nfire＜water\n",
                          "Fire > Grass > Water > Fire\n", "Fire→Grass→Water→Fire\n"};
    expect_elements(sources);
    for (const std::string& source : sources) {
        expect_refusal(source, {"--beats", "next"}, 2, "is not one");
    }
    expect_elements({"fireはgrassに勝ち、waterに負ける\ngrass は water に 勝つ\n"});
    EXPECT_EQ(imported_wins("水克火\n火克金\n金克水\n"),
              (Facts{"水 克 火", "火 克 金", "金 克 水"}));
    expect_refusal("aはbに勝つ\nbはcに勝つ\ncはaに勝てない\n", {}, 1, "<stdin>:3:1");
    expect_refusal("a cuts b\nb cuts c\nc cuts a\n", {"--beats", "next"}, 2, "is not one");
    EXPECT_THAT(run_import("rock -> scissors -> paper").err,
                HasSubstr("undecided: rock and paper"));
}

TEST(ImportMisreading, NoHandIsMadeOfTheRestOfASentence) {
    expect_elements(
        {"Fire beats Grass but loses to Water.\nGrass beats Water but loses to Fire.\n",
         "Fire beats grass (fire burns grass)\n(and so) Grass beats water\nWater beats fire\n",
         "Fire beats grass, grass beats water, and as it always has, water beats fire."});
    expect_refusal("a beats b\nb beats c\nc beats a yet loses to b\n", {}, 1, "<stdin>:3:1");
    EXPECT_EQ(imported_wins("Lost Soul beats imp"), Facts{"lost soul beats imp"});
    expect_refusal("Gold Dragon burns Knight\nKnight slays Wolf\nGold Dragon eats Wolf\n", {}, 1,
                   "in quotes");
}

TEST(ImportMisreading, CellsMayNameTheWinnerOrListTheLosers) {
    expect_elements(
        {",Fire,Water,Grass\nFire,Tie,Water,Fire\nWater,Water,Tie,Grass\nGrass,Fire,Grass,Tie\n"});
    EXPECT_EQ(imported_wins("hand,beats\na,\"b, c\"\nb,c\n"),
              (Facts{"a beats b", "a beats c", "b beats c"}));
}

TEST(ImportMisreading, TwoKindsOfCircleNeedWords) {
    const std::string chart = ",Fire,Water,Grass\nFire,○,△,◎\nWater,◎,○,△\nGrass,△,◎,○\n";
    expect_refusal(chart, {}, 2, "--values ◎=win,△=loss,○=draw");
    expect_elements({chart}, {"--words", "◎,△,○"});
}

TEST(ImportMisreading, ALoneRowUnderAKeyIsNoTableOfPairs) {
    const Ran ran = run_import(R"({"object": "Rock", "outcomes": [["crushes", "scissors"]]})");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
}

TEST(ImportMisreading, MarkdownEscapesAreUndone) {
    const Ran shown = run_janken({"show", "-", "--format", "markdown"},
                                 "rules:\n  - cycle: [\"a|b\", c_d, 'e\\']\n");
    EXPECT_EQ(imported_wins(shown.out), (Facts{"a|b beats c_d", "c_d beats e\\", "e\\ beats a|b"}));
}

TEST(ImportMisreading, TheAccountFollowsTheVerbs) {
    EXPECT_THAT(run_import("a,loses to,b\nb,loses to,c\nc,loses to,a\n").err,
                HasSubstr("column 2 has the verb of column 1 against column 3"));
}

}  // namespace
}  // namespace janken::test
