// What is taken unasked is right, and everything else is a question.
#include <algorithm>
#include <array>
#include <iostream>
#include <random>

#include <fmt/format.h>

#include "score/calls.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using testing::AllOf;

TEST(ScoreGuess, SeatsGoByNameWhereLogsShareTheirColumns) {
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

TEST(ScoreGuess, SeatsGoByTheNamesOfSidesAndOfPlayersColumns) {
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
    expect_refusal("a,b\nbomb,spy\n", {}, "the first side's column first", "stratego");
}

TEST(ScoreGuess, AResultWordStaysWithTheFirstColumnOfHands) {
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

TEST(ScoreGuess, PlayersFollowHandsThatSidesSwap) {
    const std::string log = "def,att,defender_piece,attacker_piece\nAnn,Bo,marshal,spy\n";
    for (const char* players : {"def,att", "1,2"}) {
        EXPECT_THAT(figures(log, {"--players", players}, "stratego"),
                    HasSubstr(R"("name": "Bo", "wins": 1)"));
    }
    expect_refusal(log, {"--players", "att,def"}, "whose hand is whose", "stratego");
}

TEST(ScoreGuess, CrossedSidesAreSeatedOrPointedOut) {
    EXPECT_THAT(figures("rd,role,piece\n1,Defender,marshal\n1,attacker,spy\n2,attacker,spy\n2,"
                        "Defender,marshal\n",
                        {"--round", "rd", "--players", "role"}, "stratego"),
                StartsWith(totals(2, 0, 0) + R"(, "players": [{"name": "attacker", "wins": 2)"));
    const std::string log = "defender,attacker\nmarshal,spy\n";
    const std::string warning = "player 1 is judged as `attacker`";
    EXPECT_THAT(score_log(log, {"--hands", "defender,attacker"}, "stratego").err,
                HasSubstr(warning));
    EXPECT_EQ(score_log(log, {"--hands", "attacker,defender"}, "stratego").err, "");
    EXPECT_THAT(
        score_log("x,y,a,b\ndefender,attacker,marshal,spy\n", {"--players", "x,y"}, "stratego").err,
        HasSubstr(warning));
}

TEST(ScoreGuess, TheOrderOfPlayersMovesNoHand) {
    EXPECT_THAT(
        figures("home,away,home_hand,away_hand\nAl,Bo,rock,paper\n", {"--players", "away,home"}),
        AllOf(StartsWith(totals(0, 1, 0)), HasSubstr(R"("name": "Bo", "wins": 1)")));
}

TEST(ScoreGuess, SidesAreKnownInOtherWords) {
    EXPECT_EQ(figures("防御側,攻撃側\nmarshal,spy\n", {}, "stratego"), totals(1, 0, 0));
    for (const std::string header : {"defenders,attackers", "defender,piece", "x,攻撃側の駒"}) {
        EXPECT_THAT(score_log(header + "\nmarshal,spy\n", {}, "stratego").err,
                    HasSubstr("player 1 is judged as `attacker`"));
    }
    EXPECT_THAT(score_log("marshal,spy\nspy,marshal\n", {"--mirrored"}, "stratego").err,
                HasSubstr("the earlier of a round's two rows"));
}

TEST(ScoreGuess, SidesThatAreHandsMayBeAHeader) {
    const std::string log = "emperor,slave\ncitizen,citizen\n";
    expect_refusal(log, {}, "--header or --no-header", "e-card");
    EXPECT_THAT(figures(log, {"--hands", "emperor,slave"}, "e-card"),
                HasSubstr(R"("points": [0, 0])"));
    EXPECT_THAT(figures(log, {"--no-header"}, "e-card"), HasSubstr(R"("points": [0, 5])"));
}

TEST(ScoreShapes, AColumnOfSidesSeatsTheRows) {
    const std::string log = "n,who,role,piece\n1,Al,Defender,marshal\n1,Bo,attacker,spy\n";
    const Words words{"--round", "n", "--players", "who", "--seat-by", "role"};
    EXPECT_THAT(figures(log + "2,Bo,攻撃側,miner\n2,Al,defender,bomb\n", words, "stratego"),
                AllOf(StartsWith(totals(2, 0, 0)), HasSubstr(R"("name": "Bo", "wins": 2)")));
    EXPECT_THAT(score_log(log, {"--round", "n"}, "stratego").err, HasSubstr("with --seat-by"));
    expect_refusal(log + "2,Al,guard,spy\n", words, ":4: `guard` is not a side", "stratego");
    expect_refusal(log + "2,Al,attacker,spy\n2,Bo,attacker,spy\n", words,
                   ":5: this round needs a row for each side", "stratego");
}

TEST(ScoreGuess, CodesAreTakenUnderTitlesThatSaySo) {
    const std::string rows = "\nAl,Bo,0,1\nBo,Al,2,1\n";
    EXPECT_EQ(figures("home,away,home_hand,Move 2" + rows, {}, "janken"), totals(1, 1, 0));
    expect_refusal("me,cpu,hand_wins,hand_losses" + rows, {}, "--hands", "janken");
}

TEST(ScoreGuess, NamesThatLookAlikeArePointedOut) {
    const Words words{"--players", "2,3", "--match", "1", "--first-to", "2"};
    for (const std::string twin : {"Zoe\u0308", "zoë", "ZOË", "Ｚoë"}) {
        const auto log = [&](char match) {
            return fmt::format("g,x,y,a,b\n1,Zoë,Al,rock,paper\n{},{},Al,rock,paper\n", match,
                               twin);
        };
        EXPECT_THAT(score_log(log('2'), words).err, HasSubstr("count as two players"));
        expect_refusal(log('1'), words, "letters are encoded");
    }
    EXPECT_THAT(score_log("g,x,y,a,b\n1,Bo,Al,r,p\n１,Bo,Al,r,p\n", words).err,
                HasSubstr("count as two matches"));
    EXPECT_EQ(score_log("g,x,y,a,b\naQ,Zoe,Al,r,p\nAq,Zoë,Al,r,p\n", words).err, "");
}

TEST(ScoreGuess, JsonBelowOtherTextIsNamed) {
    for (const std::string above : {"```json\n", "// saved today\n"}) {
        expect_refusal(above + R"({"a":"rock","b":"paper"})", {}, "what stands above line 2");
    }
}

TEST(ScoreGuess, ALineOfDashesIsPassedOverUnlessADashIsASpelling) {
    for (const std::string dashes : {"-", "--", "-----", "—", " ── "}) {
        EXPECT_EQ(figures("RP\nSS\n" + dashes + "\nPR\n"), totals(1, 1, 1)) << dashes;
        EXPECT_EQ(figures(fmt::format("{0}\na,b\n{0}\nr,p\n", dashes)), totals(0, 1, 0)) << dashes;
    }
    EXPECT_EQ(figures("RP\n--\n", {"--forfeit", "-"}), totals(0, 1, 1));
    expect_refusal("RP\n-\nRR\n", {"--forfeit", "-"}, "<stdin>:2: ");
}

TEST(ScoreGuess, AHeaderWithAHandInItIsAskedAbout) {
    for (const char* log : {"r,p1,p2\n1,rock,paper\n", "a,b,s\nrock,paper,1\n"}) {
        expect_refusal(log, {}, "say --header");
        EXPECT_EQ(figures(log, {"--header"}), totals(0, 1, 0));
    }
}

TEST(ScoreGuess, ARowOfValuesIsNoHeader) {
    for (const char* log : {"2,0,1,1,0,2\n", "1;2\n", "7,Stein,Papier\n", "x,y,x,x,y,z\n"}) {
        expect_refusal(log, {}, "found no hands");
    }
    EXPECT_EQ(figures("0,1\n", {"--header"}), totals(0, 0, 0));
}

TEST(ScoreGuess, CodesAreNotTakenBesideColumnsThatMayBeTheHands) {
    const std::string log =
        "wins,losses,me,cpu\n0,1,Stein,Papier\n1,1,Stein,Schere\n1,2,Schere,Stein\n";
    expect_refusal(log, {}, "`wins` and `losses`, or else the values of `me` and `cpu`", "janken");
    EXPECT_EQ(figures(log, {"--alias", "Stein=rock,Papier=paper,Schere=scissors"}, "janken"),
              totals(1, 2, 0));
    expect_refusal("w,l,me,cpu\n0,1,A,Y\n1,1,B,X\n", {}, "--hands", "janken");
    expect_refusal("n,hand\n1,rock\n2,paper\n", {}, "only column `hand`", "janken");
    EXPECT_EQ(figures("x,y,a,b,ra,rb\nAl,Bo,0,1,win,lose\nAl,Bo,0,2,lose,win\n", {}, "janken"),
              totals(1, 1, 0));
}

TEST(ScoreGuess, AColumnOfOnlyHandsIsNeverLeftOut) {
    expect_refusal("a,b,c\nr,r,s\nr,r,\nr,p,\n", {}, "`--hands a,b,c`");
    expect_refusal("a1,b1,a2,b2\nr,p,,\nr,p,,\nr,r,s,p\n", {}, "`--hands 'a*,b*'`");
}

TEST(ScoreGuess, LettersAreWholeGraphemes) {
    const Words aliases{"--delimiter", "", "--alias",
                        "🧙‍♂️=rock,🐻‍❄️=paper,グ=rock,チ=scissors"};
    EXPECT_EQ(figures("🧙‍♂️🐻‍❄️\nｸﾞﾁ\n", aliases), totals(1, 1, 0));
}

TEST(ScoreGuess, AHandPastALimitNamesIt) {
    expect_refusal("rock" + std::string(16384, ',') + "paper\n", {}, "limit of 16,384 cells");
    EXPECT_EQ(figures("rock" + std::string(16383, ',') + "paper\n"), totals(0, 1, 0));
    const auto keys = [](int count) {
        std::string log = R"({"a": "rock", )";
        for (int key = 2; key < count; ++key) {
            log += "\"k" + std::to_string(key) + "\": 7, ";
        }
        return log + R"("b": "paper"})";
    };
    EXPECT_EQ(figures(keys(1024)), totals(0, 1, 0));
    expect_refusal(keys(1025), {}, "limit of 1,024");
    expect_refusal(keys(1025), {"--hands", "a,b"}, "limit of 1,024");
}

TEST(ScoreJson, ValuesThatAreNotReadMayBeAnything) {
    for (const std::string value :
         {R"("gg \ud83d")", "1e400", "NaN", "-Infinity", "[NaN]", "99999999999999999999999"}) {
        const std::string round = R"({"a":"rock","chat":)" + value + R"(,"b":"paper"})";
        EXPECT_EQ(figures(round), totals(0, 1, 0)) << value;
        EXPECT_EQ(figures(std::string("{\"n\": ")
                              .append(value)
                              .append(", \"r\": [")
                              .append(round)
                              .append("]}")),
                  totals(0, 1, 0))
            << value;
        EXPECT_THAT(score_log(round, {"--each", "--format", "json"}).out, HasSubstr(value));
    }
    EXPECT_EQ(
        figures(R"({"\u624b": "\u30b0\u30fc", "b": NaN})", {"--hands", "手,b", "--forfeit", "NaN"}),
        totals(1, 0, 0));
}

TEST(ScoreJson, ANumberKeepsItsText) {
    const std::string log =
        "{\"m\":1700000000.000000001,\"a\":\"r\",\"b\":\"s\"}\n"
        "{\"m\":1700000000.000000002 ,\"a\":\"r\",\"b\":\"s\"}\n";
    EXPECT_THAT(score_log(log, {"--match", "m", "--first-to", "1"}).out, HasSubstr("2 matches"));
    EXPECT_THAT(score_log(log, {"--each"}).out, EndsWith("\n1700000000.000000002,r,s,1\n"));
}

struct Field {
    std::string name;
    Words cells;
};

struct DressedLog {
    std::string text;
    std::string totals;
    bool is_spelt_our_way;
};

/// Columns that a game's own program might write beside the hands, 0 for rock to 2 for paper.
std::vector<Field> fields_beside(const std::vector<std::array<std::size_t, 2>>& rounds,
                                 std::mt19937& random) {
    std::vector<Field> fields{{"round"}, {"wins"}, {"losses"}, {"result"}, {"outcome"},
                              {"id"},    {"home"}, {"away"},   {"time"}};
    const std::size_t first_round = random() % 2;
    const bool names_change_seats = random() % 2 == 0;
    std::array<std::size_t, 3> counts{};
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        const std::size_t result = (rounds[i][1] + 3 - rounds[i][0]) % 3;
        ++counts.at(result);
        const bool swapped = names_change_seats && i % 2 == 1;
        const Words cells{
            std::to_string(first_round + i), std::to_string(counts[1]),
            std::to_string(counts[2]),       Words{"draw", "win", "lose"}[result],
            std::to_string(result),          "g" + std::to_string(1000 + random() % 9000),
            swapped ? "Bo" : "Ann",          swapped ? "Ann" : "Bo",
            "12:" + std::to_string(10 + i)};
        for (std::size_t field = 0; field < fields.size(); ++field) {
            fields[field].cells.push_back(cells[field]);
        }
    }
    std::shuffle(fields.begin(), fields.end(), random);
    fields.resize(random() % 6);
    return fields;
}

std::string written(const std::vector<Field>& fields, std::size_t rows, std::mt19937& random) {
    const std::size_t syntax = random() % 5;
    const char delimiter = ",;\t ,"[syntax];
    const bool json = syntax == 4;
    std::string text = !json && random() % 4 == 0 ? "Spring cup of the club\n\n" : "";
    for (std::size_t line = json || random() % 4 == 0 ? 1 : 0; line <= rows; ++line) {
        text += json ? "{" : "";
        for (const Field& field : fields) {
            const std::string& cell = line == 0 ? field.name : field.cells[line - 1];
            text += json ? '"' + field.name + "\": \"" + cell + '"' : cell;
            text += delimiter;
        }
        text.pop_back();
        text += json ? "}\n" : "\n";
    }
    return text;
}

DressedLog dressed_log(std::mt19937& random) {
    const std::vector<Words> spellings{{"rock", "scissors", "paper"},
                                       {"グー", "チョキ", "パー"},
                                       {"R", "S", "P"},
                                       {"0", "1", "2"},
                                       {"Stein", "Schere", "Papier"},
                                       {"A", "B", "C"}};
    const std::size_t spelling = random() % spellings.size();
    std::vector<std::array<std::size_t, 2>> rounds(3 + random() % (random() % 2 == 0 ? 4 : 40));
    std::array<int, 3> counts{};
    for (auto& round : rounds) {
        round = {random() % 3, random() % 3};
        ++counts.at((round[1] + 3 - round[0]) % 3);
    }
    std::vector<Field> fields = fields_beside(rounds, random);
    auto place = fields.begin() + static_cast<std::ptrdiff_t>(random() % (fields.size() + 1));
    for (const std::size_t seat : {1U, 0U}) {
        place = fields.insert(place, {seat == 0 ? "me" : "cpu"});
        for (const auto& round : rounds) {
            place->cells.push_back(spellings[spelling][round.at(seat)]);
        }
    }
    return {written(fields, rounds.size(), random), totals(counts[1], counts[2], counts[0]),
            spelling < 4};
}

TEST(ScoreGuess, ALogAmongOtherColumnsGivesItsOwnTotalsOrAQuestion) {
    constexpr int logs = 600;
    int readable = 0;
    int unasked = 0;
    for (unsigned seed = 0; seed < logs; ++seed) {
        std::mt19937 random(seed);
        const DressedLog log = dressed_log(random);
        const Ran ran = score_log(log.text, {"--format", "json"}, "janken");
        readable += log.is_spelt_our_way ? 1 : 0;
        if (ran.status == 0) {
            ++unasked;
            EXPECT_TRUE(log.is_spelt_our_way) << log.text;
            EXPECT_THAT(ran.out, StartsWith('{' + log.totals)) << log.text;
        } else {
            EXPECT_EQ(ran.status, 1) << log.text;
        }
    }
    std::cout << unasked << " of " << logs << " logs were read unasked; " << readable
              << " had known spellings\n";
    EXPECT_GT(unasked, readable * 3 / 4);
}

}  // namespace
}  // namespace janken::test
