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

TEST(ScoreGuess, CodesAreTakenUnderTitlesThatSaySo) {
    const std::string rows = "\nAl,Bo,0,1\nBo,Al,2,1\n";
    EXPECT_EQ(figures("home,away,home_hand,Move 2" + rows, {}, "janken"), totals(1, 1, 0));
    expect_refusal("me,cpu,hand_wins,hand_losses" + rows, {}, "--hands", "janken");
}

TEST(ScoreNames, ThatLookAlikeAreAskedAbout) {
    const Words words{"--players", "2,3", "--match", "1", "--first-to", "2"};
    const auto log = [](const std::string& twin) {
        return "g,x,y,a,b\n1,Zoë,Al,rock,paper\n2," + twin + ",Al,rock,paper\n";
    };
    const auto one_player = HasSubstr(R"("name": "Zoë", "wins": 0, "losses": 2)");
    for (const std::string twin : {"zoë", "ZOË", "Ｚoë"}) {
        expect_refusal(log(twin), words, "<stdin>:3: `Zoë` and `" + twin + "` in --players differ");
        EXPECT_THAT(figures(log(twin), {"--players", "2,3", "--merge-names"}), one_player);
        EXPECT_THAT(figures(log(twin), {"--players", "2,3", "--no-merge-names"}),
                    HasSubstr(R"("name": "Zoë", "wins": 0, "losses": 1)"));
    }
    EXPECT_THAT(figures(log("Zoe\u0308"), words), one_player);
    expect_refusal("x,y,a,b\nbo,Al,r,p\nBo,Al,r,p\n", {"--players", "x,y"}, "--merge-names");
    expect_refusal("g,x,y,a,b\n1,Bo,Al,r,p\n１,Bo,Al,r,p\n", words, "in --match differ");
    EXPECT_EQ(score_log("g,x,y,a,b\naQ,Zoe,Al,r,p\nAq,Zoë,Al,r,p\n", words).status, 0);
}

TEST(ScoreNames, AreOneHoweverTheirAccentsAreEncoded) {
    const std::string log = "x,y,a,b,w\nZoë,Al,r,s,Zoe\u0308\n";
    EXPECT_THAT(figures(log, {"--players", "x,y", "--audit", "w", "--where", "x=Zoe\u0308"}),
                StartsWith(totals(1, 0, 0) + R"(, "mismatches": 0)"));
}

TEST(ScoreGuess, AHeaderOfLettersThatAreHandsIsAskedAbout) {
    const TempFolder folder;
    const std::string game = folder.write("game.yaml", "rules:\n  - ladder: [A, B, C, D, E]\n");
    const std::string log = "a,b\nA,D\nB,C\nA,B\n";
    expect_refusal(log, {}, "<stdin>:1: `a,b` may be a round, or a header", game);
    EXPECT_EQ(figures(log, {"--hands", "a,b"}, game), totals(3, 0, 0));
    EXPECT_EQ(figures("B,A\nA,B\n", {}, game), totals(1, 1, 0));
}

TEST(ScoreGuess, AColumnThatHoldsHandsOnlyLaterIsAskedAboutThere) {
    const auto log = [](const std::string& top, const std::string& row, const std::string& last) {
        std::string text = top;
        for (int i = 0; i < 1200; ++i) {
            text += row;
        }
        return text + last + row;
    };
    const std::string question = ":1202: columns `a`, `b` and `c` all hold hands";
    expect_refusal(log("a,b,c\n", "r,p,\n", "r,p,s\n"), {}, question);
    expect_refusal(log("a,b,c\n", "r,p\n", "r,p,s\n"), {"--skip-bad"}, question);
    expect_refusal(log("\n", "{\"a\":\"r\",\"b\":\"p\",\"c\":null}\n",
                       "{\"a\":\"r\",\"b\":\"p\",\"c\":\"s\"}\n"),
                   {}, question);
    EXPECT_EQ(figures(log("a,b,c\n", "r,p,\n", "r,p,a note\n")), totals(0, 1202, 0));
    EXPECT_EQ(figures(log("a,b,c\n", "r,p,\n", "r,p,2\n"), {}, "janken"), totals(0, 1202, 0));
}

TEST(ScoreGuess, AnOfferAlsoAnswersTheQuestionsThatFollowIt) {
    const std::string log = "x,y,a,b,c\nBo,Al,r,p,s\nbo,Al,r,s,s\nBo,Al,r,oops,s\n";
    expect_refusal(log, {"--players", "x,y"}, "--hands a,b --merge-names --skip-bad ");
    expect_refusal(log, {"--players", "x,y"}, "--hands a,c --no-merge-names  ");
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
    expect_refusal("a,b,c\nr,r,s\nr,r,\nr,p,\n", {}, "--hands a,b,c --absent ''");
    expect_refusal("a1,b1,a2,b2\nr,p,,\nr,p,,\nr,r,s,p\n", {}, "--hands 'a*,b*'");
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
