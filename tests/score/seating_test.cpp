// Whose hand a column holds, which side it is on, and whose result the log records.
#include "score/calls.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using testing::AllOf;

auto wins_once(const std::string& player) {
    return HasSubstr(R"("name": ")" + player + R"(", "wins": 1)");
}

TEST(ScoreSeating, SeatsGoByNameWhereLogsShareTheirColumns) {
    const TempFolder folder;
    const std::string json = folder.write("a", R"({"you":"rock","cpu":"paper"})");
    const std::string json_swapped = folder.write("b", R"({"cpu":"paper","you":"rock"})");
    const std::string text = folder.write("c", "x,y,you,cpu\nAl,Bot,rock,paper\n");
    const std::string text_swapped = folder.write("d", "y,x,CPU,You\nBot,Al,paper,rock\n");
    EXPECT_EQ(figures("", {json, json_swapped, text, text_swapped}), totals(0, 4, 0));
    for (const char* players : {"x,y", "1,2"}) {
        EXPECT_THAT(figures("", {text, text_swapped, "--players", players}),
                    HasSubstr(R"("name": "Bot", "wins": 2)"));
    }
    EXPECT_EQ(figures("", {text, text_swapped, "--hands", "3,4"}), totals(1, 1, 0));
}

TEST(ScoreSeating, SeatsGoByTheNamesOfSidesAndOfPlayersColumns) {
    // Whichever of the two attacks wins.
    for (const char* log : {"defender,attacker\nmarshal,spy\n", "Attacker,x\nspy,marshal\n",
                            R"({"defenderPiece": "marshal", "attackerPiece": "spy"})"}) {
        EXPECT_EQ(figures(log, {}, "stratego"), totals(1, 0, 0)) << log;
    }
    const std::string al_wins = R"("name": "Al", "wins": 1)";
    for (const char* players : {"attacker,defender", "defender,attacker", "1,2", "2,1"}) {
        EXPECT_THAT(figures("defender,attacker,defender_piece,attacker_piece\nBo,Al,bomb,miner\n",
                            {"--players", players}, "stratego"),
                    StartsWith(totals(1, 0, 0) + R"(, "players": [{)" + al_wins));
    }
    for (const char* header : {"home,away,away_hand,home_hand", "name1,name2,hand2,hand1"}) {
        EXPECT_THAT(figures(header + std::string("\nAl,Bo,rock,paper\n"), {"--players", "1,2"}),
                    HasSubstr(al_wins));
    }
    EXPECT_THAT(
        figures("player,foe,hand,other_player_hand\nAl,Bo,paper,rock\n", {"--players", "1,2"}),
        HasSubstr(al_wins));
    expect_refusal("a,b\nbomb,spy\n", {"--hands", "a,b"}, "the first side's column first",
                   "stratego");
}

TEST(ScoreSeating, AResultWordStaysWithTheFirstColumnOfHands) {
    const TempFolder folder;
    const std::string first = folder.write("a", "Ann,Bo,result\nrock,scissors,win\n");
    const std::string second =
        folder.write("b", "Bo,Ann,result\nr,s,win\nr,s,win\nr,s,win\nr,s,Bo\n");
    EXPECT_EQ(figures("", {first, second, "--audit", "result"}),
              totals(1, 4, 0) + R"(, "mismatches": 0)");
    const std::string log = "home,away,home_hand,away_hand,result\nA,B,rock,paper,";
    const Words words{"--players", "away,home", "--audit", "result"};
    EXPECT_EQ(score_log(log + "lose\n", words).status, 0);
    const Ran wrong = score_log(log + "win\n", words);
    EXPECT_EQ(wrong.status, 3);
    EXPECT_THAT(wrong.out + wrong.err, HasSubstr("rock against paper is a loss for player 1"));
}

TEST(ScoreSeating, PlayersFollowHandsThatSidesSwap) {
    const std::string log = "def,att,defender_piece,attacker_piece\nAnn,Bo,marshal,spy\n";
    for (const char* players : {"def,att", "att,def", "1,2"}) {
        EXPECT_THAT(figures(log, {"--players", players}, "stratego"),
                    HasSubstr(R"("name": "Bo", "wins": 1)"));
    }
}

TEST(ScoreSeating, CrossedSidesAreSeatedOrAskedAbout) {
    EXPECT_THAT(figures("rd,role,piece\n1,Defender,marshal\n1,attacker,spy\n2,attacker,spy\n2,"
                        "Defender,marshal\n",
                        {"--round", "rd", "--players", "role"}, "stratego"),
                StartsWith(totals(2, 0, 0) + R"(, "players": [{"name": "attacker", "wins": 2)"));
    const std::string log = "defender,attacker\nmarshal,spy\n";
    expect_refusal(log, {"--hands", "defender,attacker"}, "--hands attacker,defender", "stratego");
    EXPECT_EQ(figures(log + "marshal,colonel\n", {"--hands", "1,2"}, "stratego"), totals(2, 0, 0));
    EXPECT_THAT(
        figures("x,y,a,b\ndefender,attacker,marshal,spy\n", {"--players", "x,y"}, "stratego"),
        wins_once("attacker"));
}

TEST(ScoreSeating, TheOrderOfPlayersMovesNoHand) {
    EXPECT_THAT(
        figures("home,away,home_hand,away_hand\nAl,Bo,rock,paper\n", {"--players", "away,home"}),
        AllOf(StartsWith(totals(0, 1, 0)), HasSubstr(R"("name": "Bo", "wins": 1)")));
}

TEST(ScoreSeating, SidesAreKnownInOtherWords) {
    for (const std::string header :
         {"防御側,攻撃側", "defenders,attackers", "defender,piece", "x,攻撃側の駒",
          "defending_piece,attacking_piece", "def,att", "target,atk"}) {
        EXPECT_EQ(figures(header + "\nmarshal,spy\n", {}, "stratego"), totals(1, 0, 0)) << header;
        EXPECT_EQ(figures(header + "\nmarshal,colonel\n", {}, "stratego"), totals(0, 1, 0))
            << header;
    }
}

TEST(ScoreSeating, SidesThatAreHandsMayBeAHeader) {
    const std::string log = "emperor,slave\ncitizen,citizen\n";
    expect_refusal(log, {}, "--no-header", "e-card");
    EXPECT_THAT(figures(log, {"--hands", "emperor,slave"}, "e-card"),
                HasSubstr(R"("points": [0, 0])"));
    EXPECT_THAT(figures(log, {"--no-header"}, "e-card"), HasSubstr(R"("points": [0, 5])"));
}

TEST(ScoreShapes, AColumnOfSidesSeatsTheRows) {
    const std::string log = "n,who,role,piece\n1,Al,Defender,marshal\n1,Bo,attacker,spy\n";
    const Words words{"--round", "n", "--players", "who", "--seat-by", "role"};
    EXPECT_THAT(figures(log + "2,Bo,攻撃側,miner\n2,Al,defender,bomb\n", words, "stratego"),
                AllOf(StartsWith(totals(2, 0, 0)), HasSubstr(R"("name": "Bo", "wins": 2)")));
    EXPECT_THAT(figures(log, {"--round", "n", "--players", "who"}, "stratego"), wins_once("Bo"));
    EXPECT_THAT(figures("n,who,role,piece\n1,Al,D,marshal\n1,Bo,A,spy\n", words, "stratego"),
                wins_once("Bo"));
    expect_refusal(log + "2,Al,guard,spy\n", words, ":4: `guard` is not a side", "stratego");
    expect_refusal(log + "2,Al,attacker,spy\n2,Bo,attacker,spy\n", words,
                   ":5: this round needs a row for each side", "stratego");
}

TEST(ScoreSeating, OnePairedPlayerLeavesTheOtherTheRemainingHand) {
    for (const std::string header :
         {"opponent,opponent_move,player,move", "opponent,opp_move,player,move",
          "opponent,their_move,player,my_move", "opponent,cpu_move,player,move"}) {
        EXPECT_THAT(figures(header + "\nBo,scissors,Ann,rock\n", {"--players", "player,opponent"}),
                    wins_once("Ann"))
            << header;
    }
    EXPECT_THAT(figures("相手,自分,自分の手,相手の手\nBo,Ann,グー,チョキ\n", {"--players", "1,2"}),
                wins_once("Ann"));
}

TEST(ScoreSeating, PlayersThatNoTitlePairsMustStandInTheOrderOfTheHands) {
    const std::string log = "x,y,a,b\nAnn,Bo,rock,scissors\n";
    EXPECT_THAT(figures(log, {"--players", "x,y"}), wins_once("Ann"));
    expect_refusal(log, {"--players", "y,x"}, "whose hand is whose");
    EXPECT_THAT(figures(log, {"--players", "2,1"}), wins_once("Bo"));
    EXPECT_THAT(figures(log, {"--players", "y,x", "--hands", "a,b"}), wins_once("Bo"));
    expect_refusal("x,y,h2,h1\nAnn,Bo,rock,scissors\n", {"--players", "x,y"},
                   "whose hand is whose");
}

TEST(ScoreSeating, OptionsThatContradictTheTitlesAreAskedAbout) {
    const std::string log = "n1,n2,n3,h1,h2,h3\nAnn,Bo,Cy,rock,scissors,scissors\n";
    expect_refusal(log, {"--hands", "h1,h2", "--players", "n2,n1"},
                   "--hands h1,h2 --players n1,n2");
    expect_refusal(log, {"--hands", "h1,h2,h3", "--players", "n3,n1,n2"}, "--players n1,n2,n3");
    expect_refusal("p,o,g1_o,g1_p\nAnn,Bo,r,s\n", {"--hands", "g*_o,g*_p", "--players", "p,o"},
                   "--players o,p");
    EXPECT_THAT(figures(log, {"--hands", "4,5", "--players", "2,1"}), wins_once("Bo"));
}

TEST(ScoreSeating, AResultIsThatOfThePlayerWhomItsTitleNames) {
    const auto status = [](const std::string& header, const std::string& word) {
        return score_log(header + "\nscissors,rock," + word + '\n', {"--audit", "3"}).status;
    };
    for (const char* of_second :
         {"computer,player,player_result", "p1,p2,p2_outcome", "cpu,you,your_result",
          "Ann,Bo,opponent_result", "cpu,player,player_vs_cpu", "x,y,p2_result"}) {
        EXPECT_EQ(status(of_second, "lose"), 3) << of_second;
        EXPECT_EQ(status(of_second, "win"), 0) << of_second;
    }
    for (const char* of_first :
         {"me,cpu,result", "g2_x,g2_y,g2_result", "V3,V4,V2", "y,x,result"}) {
        EXPECT_EQ(status(of_first, "lose"), 0) << of_first;
    }
    for (const std::string unclear : {"cpu,me,result", "p2,p1,result", "home,away,home_away"}) {
        expect_refusal(unclear + "\nscissors,rock,win\n", {"--audit", "3"}, "whose result");
    }
    EXPECT_EQ(score_log("a,b,c,c_result\ns,s,r,win\n", {"--hands", "a,b,c", "--audit", "4"}).status,
              0);
    EXPECT_EQ(score_log("n,hand,opp_result\n1,r,lose\n1,s,win\n", {"--round", "n", "--audit", "3"})
                  .status,
              0);
}

TEST(ScoreSeating, HandsThatOnlyOneSideHasTellTheSides) {
    EXPECT_EQ(figures("x,y\nbomb,miner\nmarshal,spy\n", {}, "stratego"), totals(2, 0, 0));
    EXPECT_EQ(figures("x,y\nminer,bomb\nspy,marshal\n", {}, "stratego"), totals(2, 0, 0));
    EXPECT_EQ(figures("n,piece\n1,bomb\n1,miner\n2,spy\n2,spy\n", {"--round", "n"}, "stratego"),
              totals(1, 0, 1));
    std::string one_odd_row = "p1,p2\nbomb,miner\n";
    for (int row = 0; row < 30; ++row) {
        one_odd_row += "spy,marshal\n";
    }
    expect_refusal(one_odd_row, {}, "--hands p1,p2 --skip-bad", "stratego");
}

TEST(ScoreSeating, TheOrderGivesTheSidesOnlyWithoutTitlesOrUnderAnOrderedPair) {
    for (const std::string header : {"", "p1,p2\n", "a,b\n", "first,second\n", "move,move\n"}) {
        EXPECT_EQ(figures(header + "spy,marshal\n", {}, "stratego"), totals(1, 0, 0)) << header;
    }
    for (const std::string header : {"red,blue\n", "p2,p1\n", "piece,attacked_piece\n"}) {
        expect_refusal(header + "spy,marshal\n", {}, "which side each is on", "stratego");
    }
    const std::string rows = "n,piece\n1,spy\n1,marshal\n";
    expect_refusal(rows, {"--round", "n"}, "<stdin>:2: it is not clear who is `attacker`",
                   "stratego");
    EXPECT_EQ(figures(rows, {"--round", "n", "--hands", "piece"}, "stratego"), totals(1, 0, 0));
}

TEST(ScoreSeating, AColumnOfSidesSeatsRowsThatHoldBothHands) {
    const std::string log =
        "player,foe,role,piece,foe_piece,result\nBo,Ann,defender,marshal,spy,lose\n";
    const std::string mirror = "Ann,Bo,attacker,spy,marshal,win\n";
    const auto is_true =
        AllOf(StartsWith(totals(1, 0, 0) + R"(, "mismatches": 0)"), wins_once("Ann"));
    Words words{"--players", "player,foe", "--audit", "result"};
    EXPECT_THAT(figures(log, words, "stratego"), is_true);
    words.emplace_back("--mirrored");
    EXPECT_THAT(figures(log + mirror, words, "stratego"), is_true);
    words.insert(words.end(), {"--seat-by", "role"});
    EXPECT_THAT(figures(log + mirror, words, "stratego"), is_true);

    expect_refusal("red,blue,role\nspy,marshal,defender\n", {}, "which side each is on",
                   "stratego");
    EXPECT_EQ(figures("foe,me,role\nmarshal,colonel,defender\n", {}, "stratego"), totals(1, 0, 0));

    std::string twice = log + mirror;
    for (int round = 0; round < 100; ++round) {
        twice += log.substr(log.find('\n') + 1) + mirror;
    }
    expect_refusal(twice, {}, "--no-mirrored", "stratego");
}

TEST(ScoreSeating, AColumnOfTheWinningSideSeatsNobody) {
    const std::string rows = "\nmarshal,colonel,attacker\ncolonel,marshal,defender\n";
    EXPECT_EQ(figures("p1,p2,winner" + rows, {}, "stratego"), totals(1, 1, 0));
    expect_refusal("p1,p2,Sieger" + rows, {}, "column `Sieger` names sides", "stratego");
    EXPECT_EQ(figures("1,colonel,defender\n1,marshal,defender\n", {"--round", "1"}, "stratego"),
              totals(0, 1, 0));
}

TEST(ScoreSeating, ALogOfPlayNeedsNoOption) {
    std::string balanced = "you,computer,result\n";
    for (int pair = 0; pair < 60; ++pair) {
        balanced += "rock,paper,loss\npaper,rock,win\n";
    }
    EXPECT_EQ(figures(balanced), totals(60, 60, 0));
    const TempFolder folder;
    const std::string game =
        folder.write("game.yaml", "extends: classic\nsides: [second, first]\n");
    EXPECT_EQ(
        figures("first,second,result,you\nrock,paper,loss,second\n", {"--audit", "result"}, game),
        totals(0, 1, 0) + R"(, "mismatches": 0)");
}

}  // namespace
}  // namespace janken::test
