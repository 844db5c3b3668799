// From files of results to each pair's record.
#include <random>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "api/estimate.hpp"
#include "io/options.hpp"
#include "support/files.hpp"
#include "tools/estimate/stream/files.hpp"

namespace janken::estimate {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using Given = std::vector<Option>;

/// "elk 1-3 owl; elk 2-0-1 yak".
std::string records_of(const Results& results) {
    std::string text;
    for (std::size_t a = 0; a < results.size(); ++a) {
        for (std::size_t b = a + 1; b < results.size(); ++b) {
            if (results.records(a, b).games() > 0) {
                text += fmt::format("{}{} {} {}", text.empty() ? "" : "; ", results.name(a),
                                    record_text(results.records(a, b)), results.name(b));
            }
        }
    }
    return text;
}

Results streamed(const std::string& bytes, const Given& given = {}) {
    std::istringstream input(bytes);
    return tally_files({.paths = {"-"}, .input = &input}, parse_options(given));
}

/// The records, or else the failure.
std::string read(const std::string& bytes, const Given& given = {}) try {
    return records_of(streamed(bytes, given));
} catch (const Failure& failure) {
    return with_flags(failure);
}

/// What each answer to the file's question reads it as.
std::vector<std::string> answers(const std::string& bytes, const Given& given = {}) {
    std::vector<std::string> readings;
    try {
        streamed(bytes, given);
    } catch (const Failure& question) {
        for (const Offer& offer : question.offers) {
            Given all = given;
            all.insert(all.end(), offer.options.begin(), offer.options.end());
            readings.push_back(as_flags(offer.options) + ": " + read(bytes, all));
        }
    }
    return readings;
}

constexpr std::string_view trio = "elk 1-2 owl; elk 1-0-1 yak";

TEST(EstimateReading, EveryShapeGivesTheSameRecords) {
    const std::vector<std::pair<std::string, Given>> files{
        {"a,b,winner\nowl,elk,owl\nelk,owl,owl\nowl,elk,elk\nyak,elk,elk\nelk,yak,draw\n", {}},
        {"left,right,winner\nowl,elk,left\nelk,owl,right\nowl,elk,right\nyak,elk,right\nelk,yak,"
         "tie",
         {}},
        {"deck_a,deck_b,winner\nowl,elk,A\nelk,owl,B\nowl,elk,B\nyak,elk,B\nelk,yak,tie", {}},
        {"foe,deck,result\nelk,owl,W\nowl,elk,L\nelk,owl,L\nelk,yak,L\nyak,elk,D\n", {}},
        {"p1,p2,p2_result\nowl,elk,L\nelk,owl,W\nowl,elk,W\nyak,elk,W\nelk,yak,D\n",
         {{"winner", "p2_result"}}},
        {"owl,elk,1\nelk,owl,0\nowl,elk,0.0\nyak,elk,0\nelk,yak,0.5\n",
         {{"hands", "1,2"}, {"winner", "3"}, {"values", "1=win,0=loss,*=draw"}}},
        {"a,b,x,y\nowl,elk,2,1\nelk,owl,9,10\nowl,elk,-1,0\nyak,elk,0,0.5\nelk,yak,1,1\n",
         {{"scores", "x,y"}}},
        {"deck,foe,wins,losses,ties\nowl,elk,1,1,\nowl,elk,1,0,0\nyak,elk,0,1,1\n", {}},
        {"deck,foe,wins,draws,games\nowl,elk,2,0,3\nelk,owl,1,0,3\nyak,elk,0,1,2\n", {}},
        {"deck,foe,wr,draws,games\nowl,elk,67,0,3\nelk,yak,50%,1,2\n",
         {{"rate", "wr"}, {"draws", "draws"}}},
        {",owl,elk,yak\nowl,,2-1 (67%),\nelk,1-2,-,1-0-1\nyak,,0–1–1,mirror\n", {}},
        {"deck,elk,yak,rate\nowl,2-1,,67%\nelk,,1-0-1,75%\n", {}},
        {",owl,elk,yak,Summe\nowl,,2-1,,2-1\nelk,1-2,,1-0-1,2-2-1\nyak,,0-1-1,,0-1-1\n"
         "Summe,1-2,2-2-1,1-0-1,4-4-2\n",
         {}},
        {"| deck | foe | wins | losses | draws |\n|---|---|--:|--:|--:|\n"
         "| **owl** | elk | 2 | 1 | 0 |\n| elk | yak | 1 | 0 | 1 |\n",
         {}},
        {"\xEF\xBB\xBFsep=;\r\nLeague results;;;;;\r\n;;;;;\r\nDeck;Foe;Wins;Losses;Draws;\r\n"
         "\"OWL\"; elk ;1,0;1;0;\r\n;;;;;\r\nowl;elk;1;0;0;\r\nelk;yak;1;0;1;\r\nTotal;;3;1;1;\r\n",
         {}}};
    for (const auto& [bytes, given] : files) {
        EXPECT_EQ(read(bytes, given), trio) << bytes;
        EXPECT_EQ(records_of(tally_bytes("file", bytes, parse_options(given))), trio) << bytes;
    }
}

TEST(EstimateReading, JsonIsReadAsScoreReadsIt) {
    const std::string one =
        R"({"deck": {"a": "owl", "b": "elk"}, "wins": 2, "losses": 1, "ties": 0})";
    const std::string two =
        R"({"deck": {"a": "elk", "b": "yak"}, "wins": 1, "losses": 0, "ties": 1})";
    EXPECT_EQ(read(one + '\n' + two), trio);
    EXPECT_EQ(read(fmt::format("[{},\n{}]", one, two)), trio);
    EXPECT_EQ(read(fmt::format(R"({{"tags": [{{"id": 1}}], "pairs": [{}, {}]}})", one, two)), trio);
    EXPECT_THAT(read(fmt::format(R"({{"may": [{}], "june": [{}]}})", one, two)),
                HasSubstr("both hold results"));
}

TEST(EstimateReading, AWinnerAndALoserNeedNoResult) {
    EXPECT_EQ(read("loser,winner\nelk,owl\nelk,owl\nloser,winner\nowl,elk\n"), "elk 1-2 owl");
}

TEST(EstimateReading, ALetterIsAHandOnlyWhereWinnersAreNamed) {
    EXPECT_EQ(read("x,y,winner\nc,d,d\nc,d,d\nd,c,c\n"), "c 1-2 d");
    EXPECT_EQ(read("x,y,result\nc,d,D\nc,d,W\nd,c,L\n"), "c 2-0-1 d");
    EXPECT_EQ(read("a,b,winner\nb,a,a\nc,a,c\n"), "a 1-0 b; a 0-1 c");
}

TEST(EstimateReading, RowsWithoutAGameAreCounted) {
    const Results results = streamed(
        "a,b,winner,league\nowl,elk,owl,n\nowl,,owl,n\nBYE,elk,elk,n\nowl,Owl,owl,n\nowl,yak,yak,"
        "s\n"
        "owl,elk,,n\nowl,elk,ant,n\nelk,owl,owl,n\n",
        {{"where", "league=n"}, {"values", "=skip"}, {"skip-bad"}});
    EXPECT_EQ(records_of(results), "elk 0-2 owl");
    const auto& [byes, same_hand, filtered, skipped, bad] = results.left_out;
    EXPECT_THAT((std::array{byes, same_hand, filtered, skipped, bad}), ElementsAre(2, 1, 1, 1, 1));
    EXPECT_THAT(with_flags(results.account.back()), HasSubstr("skipped <stdin>:8: the winner"));
}

TEST(EstimateReading, ARoundedRateGivesWholeWins) {
    const Given by_rate{{"rate", "rate"}};
    EXPECT_EQ(read("a,b,rate,games\nelk,owl,0.55,130\n", by_rate), "elk 72-58 owl");
    EXPECT_EQ(read("a,b,rate,games\nelk,owl,62.5%,4\n", by_rate), "elk 2.5-1.5 owl");
    EXPECT_EQ(read("a,b,rate,games\nelk,owl,1,\"1,000\"\nelk,yak,50,2\n", by_rate),
              "elk 10-990 owl; elk 1-1 yak");
}

TEST(EstimateReading, ThousandsAndTotalsAsSpreadsheetsWriteThem) {
    const Results results = streamed(
        "a;b;wins;losses\nelk;owl;1.260;1 "
        "040\nelk;yak;1,200.0;12.5\nelk;Overall;2460;1052.5\nTotal;;1;1\n");
    EXPECT_EQ(records_of(results), "elk 1,260-1,040 owl; elk 1,200-12.5 yak");
    EXPECT_EQ(results.left_out.byes, 0U);
}

TEST(EstimateReading, MatchesAddUpUnlessTheyAreMirrored) {
    const std::string both_ways = "a,b,result\nowl,elk,W\nelk,owl,L\n";
    EXPECT_EQ(read(both_ways), "elk 0-2 owl");
    EXPECT_EQ(read(both_ways, {{"mirrored"}}), "elk 0-1 owl");
}

TEST(EstimateReading, SeveralFilesAddUp) {
    const test::TempFolder folder;
    const ResultFiles files{{folder.write("1.csv", "a,b,winner\nowl,elk,owl\nelk,yak,tie\n"),
                             folder.write("2.tsv", "wins\tlosses\tx\ty\n1\t1\towl\telk\n"),
                             folder.write("3.csv", "winner;b;a\nelk;elk;yak\n")}};
    EXPECT_EQ(records_of(tally_files(files, {})), trio);
}

TEST(EstimateQuestions, CountsThatDisagreeBothWaysRound) {
    EXPECT_THAT(answers("a,b,wins,losses\nelk,owl,6,4\nowl,elk,5,6\nelk,yak,1,1\n"),
                ElementsAre("--mirrored: elk 6-4.5 owl; elk 1-1 yak",
                            "--no-mirrored: elk 12-9 owl; elk 1-1 yak"));
}

TEST(EstimateQuestions, PlayersOrDecks) {
    const std::string header = "player_a,deck_a,player_b,deck_b,winner\n";
    for (const std::string rows :
         {"Al,owl,Bo,elk,deck_a\nBo,owl,Al,elk,deck_a\n", "Al,owl,Bo,elk,owl\nBo,owl,Al,elk,owl\n",
          "Al,owl,Bo,elk,Al\nBo,owl,Al,elk,Bo\n"}) {
        EXPECT_EQ(read(header + rows, {{"hands", "deck_b,deck_a"}}), "elk 0-2 owl") << rows;
    }
    EXPECT_THAT(answers(header + "Al,owl,Bo,elk,Al\nBo,owl,Al,elk,Bo\n"),
                ElementsAre("--hands player_a,player_b --winner winner: Al 1-1 Bo",
                            "--hands deck_a,deck_b --winner winner: elk 0-2 owl"));
}

TEST(EstimateQuestions, UnknownTitlesAndCodes) {
    EXPECT_THAT(answers("p,q,victor\nowl,elk,owl\nelk,owl,owl\nelk,owl,elk\nowl,elk,elk\n"),
                testing::Contains("--hands p,q --winner victor: elk 2-2 owl"));
    EXPECT_THAT(answers("deck,foe,won,lost\nowl,elk,2,1\n"),
                ElementsAre("--hands deck,foe --wins won --losses lost: elk 1-2 owl"));
    EXPECT_THAT(answers("deck,foe,win_rate,matches\nowl,elk,0.25,4\n"),
                ElementsAre("--hands deck,foe --games matches --rate win_rate: elk 3-1 owl"));
    EXPECT_THAT(answers("home,away,home_score,away_score\nowl,elk,2,1\n"),
                ElementsAre("--hands home,away --scores home_score,away_score: elk 0-1 owl"));
    EXPECT_THAT(
        answers("a,b,result\nowl,elk,1\nelk,owl,0\n"),
        ElementsAre("--values 1=win,0=loss: elk 0-2 owl", "--values 1=loss,0=win: elk 2-0 owl"));
}

TEST(EstimateQuestions, AStrayQuoteHidesNoRows) {
    EXPECT_THAT(answers("a,b,winner,note\nowl,elk,owl,\"\nowl,elk,owl,x\nowl,elk,elk,\"\n"),
                ElementsAre("--no-multiline: elk 1-2 owl", "--multiline: elk 0-1 owl"));
    EXPECT_EQ(read("a,b,wins,losses\n\"owl\nold\",elk,1,0\n"), "elk 0-1 owl\nold");
    EXPECT_EQ(read("a,b,winner,note\nowl,elk,owl,\"close,\nvery close\"\n"), "elk 0-1 owl");
}

TEST(EstimateFaults, EachHasItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"a,b,wins,losses\nowl,elk,1,1\nelk,yak,-3,1\n", "`-3` in column `wins` is a negative"},
        {"a,b,wins,losses\nowl,elk,1,1\nelk,yak,2.000,1\n",
         "`2.000` in column `wins` may be thousands"},
        {"a,b,wins,losses\nowl,elk,1,1\nelk,yak,0.3,1\n", "`0.3` in column `wins` is not a"},
        {"a,b,wins,losses\nowl,elk,1,1\nelk,yak,,1\n", "the empty cell in column `wins`"},
        {"a,b,wins,games\nowl,elk,1,1\nelk,yak,5,4\n", "there are more wins (5) than games (4)"},
        {"a,b,winner\nowl,elk,owl\nelk,yak,owl\n", "the winner `owl` did not play"},
        {"a,b,winner\n\nelk,yak,owl\n", "the winner `owl` did not play"},
        {"a,b,winner\nowl,elk,owl\nelk,yak,\n", "the winner is missing"},
        {"a,b,winner\nowl,elk,owl\nelk,yak\n", "the row has 2 cells where the file has 3"},
        {"a,b,winner\nowl,elk,owl\nelk,yak,elk,x\n", "the row has 4 cells"},
        {"a,b,winner\nowl,elk,owl\n\xE9lan,owl,owl\n", "`\\xe9lan` is not UTF-8"},
        {",owl,elk\nowl,,5-6\nelk,6-May,\n", "`6-May` in column `owl` is not a record"},
        {",owl,elk\nowl,,5-6\nelk,2024-06-05,\n", "`2024-06-05` in column `owl` is not a record"}};
    for (const auto& [bytes, cause] : faults) {
        EXPECT_THAT(read(bytes), HasSubstr("<stdin>:3: " + cause));
    }
    EXPECT_THAT(read("a,b,r,games\nowl,elk,55,9\nelk,yak,101,9\n", {{"rate", "r"}}),
                HasSubstr(":3: `101` in column `r` is not a rate"));
    EXPECT_THAT(read("a,b,r,games\nowl,elk,0.5,8\nelk,yak,55,9\n", {{"rate", "r"}}),
                HasSubstr(":3: `55` in column `r` is not a rate"));
}

TEST(EstimateFaults, FilesAndOptionsThatGiveNothing) {
    const std::string sound = "a,b,winner\nowl,elk,owl\n";
    EXPECT_THAT(read(""), HasSubstr("no results"));
    EXPECT_THAT(read("a,b,winner\n"), HasSubstr("no results"));
    EXPECT_THAT(read(",a,b\na,,60%\nb,40%,\n"), HasSubstr("janken import"));
    EXPECT_THAT(read(sound, {{"where", "a=yak"}}), HasSubstr("--where left no game"));
    EXPECT_THAT(read(sound, {{"winner", "a"}, {"wins", "b"}}), HasSubstr("not both"));
    EXPECT_THAT(read(sound, {{"winner", "a"}, {"hands", "a,b"}}), HasSubstr("the same column"));
    EXPECT_THAT(read(sound, {{"values", "x=2"}}), HasSubstr("only win, loss, draw and skip"));
    EXPECT_THAT(read(sound + "owl,elk,x\nowl,elk,y\n", {{"skip-bad"}}), HasSubstr("most rows"));
}

TEST(EstimateFaults, TheLimitOnHands) {
    std::string bytes = "a,b,winner\n";
    for (std::size_t hand = 0; hand < most_hands; hand += 2) {
        bytes += fmt::format("h{0},h{1},h{0}\n", hand, hand + 1);
    }
    EXPECT_THAT(read(bytes + "h0,extra,h0\n", {{"hands", "a,b"}}),
                AllOf(HasSubstr(":252: `extra`"), HasSubstr("limit of 500 hands")));
}

/// A log with odd rows among its plain ones, and the records that it was written from.
std::pair<std::string, std::string> random_log(std::mt19937& random, bool with_scores) {
    const std::array<std::array<std::string_view, 2>, 3> spellings{
        {{"a very long name, of more than three words",
          "A very long name, of more than three words"},
         {"elk", " ELK"},
         {"owl \"x\"", "owl \"x\" "}}};
    const auto cell = [&](std::size_t hand) {
        const std::string_view name = spellings.at(hand).at(random() % 2);
        return hand == 1 ? std::string(name) : table::join_list(std::array{std::string(name)});
    };
    const std::string_view line_end = std::array{"\n", "\r\n", "\r"}.at(random() % 3);
    Results expected{.records = {3}};
    for (const auto& spelling : spellings) {
        expected.hands.list.push_back({std::string(spelling[0])});
    }
    std::string bytes = fmt::format("note,a,b,{}{}", with_scores ? "x,y" : "winner", line_end);
    for (int row = 0; row < 90; ++row) {
        const std::size_t a = random() % 3;
        const std::size_t b = random() % 3;
        const std::size_t result = random() % 3;  // The first hand loses, draws or wins.
        const Record record = std::array<Record, 3>{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}.at(result);
        expected.records(a, b) += record;
        expected.records(b, a) += record.reversed();
        const std::string first = cell(a);
        const std::string second = cell(b);
        bytes += fmt::format(
            "{},{},{},{}{}{}", std::array{"", "x", "5\" nail", "\"two\n,lines\""}.at(random() % 4),
            first, second,
            with_scores ? fmt::format("{},1", result)
                        : std::array<std::string, 3>{second, "tie", first}.at(result),
            random() % 9 == 0 ? line_end : "", line_end);
    }
    return {bytes, records_of(expected)};
}

TEST(EstimateReading, EveryPathAndNumberOfThreadsAgrees) {
    std::mt19937 random(1);
    const test::TempFolder folder;
    for (std::size_t trial = 0; trial < 10; ++trial) {
        const bool with_scores = trial % 2 == 1;
        const auto [bytes, expected] = random_log(random, with_scores);
        const Options options = parse_options(
            {{"hands", "a,b"}, with_scores ? Option{"scores", "x,y"} : Option{"winner", "winner"}});
        const score::Tuning tuning{.threads = 1 + trial * 2 / 3,
                                   .slice = 100,
                                   .block = 300,
                                   .scan = trial % 3 == 0 ? nullptr : score::best_tuning().scan};
        Tally tally(options);
        add_file(tally, table::Origin(folder.write("log.csv", bytes)), options, tuning);
        EXPECT_EQ(records_of(std::move(tally).finish()), expected) << trial;

        Tally faulty(options);
        const table::Origin with_fault(folder.write("log.csv", bytes + ",elk\n"));
        EXPECT_THAT([&] { add_file(faulty, with_fault, options, tuning); },
                    testing::ThrowsMessage<Failure>(
                        HasSubstr(fmt::format("log.csv:{}: ", table::count_line_ends(bytes) + 1))));
    }
}

}  // namespace
}  // namespace janken::estimate
