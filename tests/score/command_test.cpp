#include "score/calls.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

TEST(ScoreShapes, EveryFixtureHoldsTheSameFourRounds) {
    int logs = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(source_path("tests/fixtures/logs"))) {
        if (file.is_directory()) {
            continue;
        }
        EXPECT_EQ(figures(read_text(file)), totals(2, 1, 1)) << file;
        EXPECT_EQ(figures("", {file.path()}), totals(2, 1, 1)) << file;
        ++logs;
    }
    EXPECT_GE(logs, 15);
}

TEST(ScoreShapes, TitlesAndHeadersAreNoRounds) {
    for (const char* top :
         {"a,b\n", "Cup\n\na,b\n", "Cup,\n,\na,b\n", "Results, May\na,b\n", "Day,one\n\na,b\n",
          "Rock Paper Scissors\n", "# a, b\n", "\"The\" cup\n\"a\nb\",c\n", "0,1\n", "move,move\n",
          "a,b\n---,---\n", "\n\n", "sep=,\n", "```csv\na,b\n"}) {
        EXPECT_EQ(figures(top + "rock,paper\nrock,rock\n"s), totals(0, 1, 1)) << top;
    }
}

TEST(ScoreShapes, ABadFirstRoundIsAnErrorLikeAnyOther) {
    for (const char* first : {"rock,pebble", "rok,papr", "rock;paper", "rok,", "rock"}) {
        expect_refusal(first + "\nrock,paper\nrock,rock\n"s, {}, "<stdin>:1: ");
    }
    expect_refusal("a,b\nfoo,bar\nrock,paper\nrock,rock\n", {}, "<stdin>:2: ");
    expect_refusal("1,foo,bar\n2,rock,paper\n3,rock,rock\n", {}, "<stdin>:1: ");
    expect_refusal("1,,\n2,rock,paper\n3,rock,rock\n", {}, "<stdin>:1: ");
    expect_refusal("a,b\nrock,paper\n", {"--no-header"}, "<stdin>:1: ");
    expect_refusal("rock,paper\nrock,rock\n", {"--hands", "rock,paper"},
                   "may be a round, or a header");
}

TEST(ScoreShapes, AFirstRoundWithAnotherSeparatorIsNoTitle) {
    for (const char* first : {"グー，パー", "rock、paper", "グー　パー", "rock papr", "rock;papr",
                              "rock;pebble", "rock vs paper", "RP", "グーパー"}) {
        expect_refusal(first + "\nrock,paper\nrock,rock\n"s, {}, "<stdin>:1: ");
        expect_refusal(first + "\nrock,paper\nrock,rock\n"s, {"--no-header"}, "<stdin>:1: ");
    }
    expect_refusal("RP\nR P\nR R\n", {}, "<stdin>:1: ");
    for (const char* title :
         {"Rock paper scissors cup 2024", "Rock Cup", "Paper Scissors Stone", "Rock-paper-scissors",
          "RPS", "Day 1", "Ann vs Bo", "P.E.", "Player vs Player", "Player,Player"}) {
        EXPECT_EQ(figures(title + "\nrock,paper\nrock,rock\n"s, {}, "janken"), totals(0, 1, 1))
            << title;
    }
}

TEST(ScoreShapes, AHeaderDoesNotGiveWayToABadRound) {
    for (const char* top : {"Player 1, Player 2\nnone,none\n", "Player 1, Player 2\nfoo,bar\n",
                            "# a,b\nlizard,spock\n", "# me,you\nfoo,bar\n", "me,you\nA,B\n"}) {
        expect_refusal(top + "rock,paper\n"s, {}, "<stdin>:2: ");
    }
    expect_refusal("Alice,Bob\n\nnone,none\nrock,paper\n", {}, "<stdin>:3: ");
}

TEST(ScoreShapes, AFirstRoundWithoutMovesIsNoHeader) {
    const std::string named = "Ann,Bo,rock,paper\nAnn,Bo,rock,rock\n";
    EXPECT_EQ(figures("Ann,Bo,,\n" + named, {"--forfeit", ""}), totals(0, 1, 2));
    EXPECT_EQ(figures("Cy,Di,,\n" + named, {"--forfeit", ""}), totals(0, 1, 2));
    EXPECT_EQ(figures("Cup,,,\n" + named, {"--forfeit", ""}), totals(0, 1, 1));
    for (const char* first : {"Ann,Bo,,\n", "Ann,Bo,none,none\n", "Ann,Cy,foo,bar\n"}) {
        expect_refusal(first + named, {}, "<stdin>:1: ");
    }
    for (const char* first : {"NA,NA", "none,timeout", "well,well"}) {
        expect_refusal(first + "\nrock,paper\npaper,rock\n"s, {}, "<stdin>:1: ");
    }
    for (const char* log : {"Ann vs Bo\nrock vs scissors\n", "me,you,win\nrock,scissors,win\n",
                            "n,Wahl,Wahl\n7,rock,scissors\n"}) {
        EXPECT_EQ(figures(log), totals(1, 0, 0)) << log;
    }
}

TEST(ScoreShapes, ATitleOverTheHandsGivesWayToAClearHeader) {
    for (const char* log :
         {"Date,2024-05-01\na,b\nrock,paper\n", "Cup,2024\nround,a,b\n1,rock,paper\n",
          ",Player 1,Player 2\nround,hand,hand\n1,rock,paper\n",
          "Results, May\nAnn,Bo\nrock,paper\n"}) {
        EXPECT_EQ(figures(log), totals(0, 1, 0)) << log;
    }
    const std::string unclear = "Spring Cup\nAnn Bo\nrock paper\n";
    expect_refusal(unclear, {}, "line 1 was taken for the header");
    EXPECT_EQ(figures(unclear, {"--hands", "Ann,Bo"}), totals(0, 1, 0));
    const std::string rest = "\na,b\nrock,paper\npaper,rock\n";
    expect_refusal("Rock, Paper, Scissors" + rest, {"--hands", "a,b"}, "below it, on line 2");
    EXPECT_EQ(figures("\"Rock, Paper, Scissors\"" + rest, {"--hands", "a,b"}), totals(1, 1, 0));
}

TEST(ScoreShapes, NumbersInAHeaderAreNoCodes) {
    for (const char* log :
         {"round,1,2\n1,rock,paper\n2,rock,rock\n", "1,2\nrock,paper\nrock,rock\n"}) {
        expect_refusal(log, {}, "--no-header", "janken");
        EXPECT_EQ(figures(log, {"--header"}, "janken"), totals(0, 1, 1));
        EXPECT_EQ(figures(log, {"--no-header"}, "janken"), totals(1, 1, 1));
    }
    EXPECT_EQ(figures("0 1\nrock paper\npaper rock\n", {}, "janken"), totals(1, 1, 0));
    EXPECT_EQ(figures("0 1\n0 2\n", {}, "janken"), totals(1, 1, 0));
    for (const char* log :
         {"Player 1\tPlayer 2\nrock\tpaper\n", "Player 1,Player 2\nrock,paper\n"}) {
        EXPECT_EQ(figures(log, {}, "janken"), totals(0, 1, 0)) << log;
    }
}

TEST(ScoreShapes, AColumnMayBeNamedLikeAHand) {
    EXPECT_EQ(figures("a,b,r\nrock,paper,lose\nrock,rock,draw\n", {"--audit", "r"}),
              totals(0, 1, 1) + ", \"mismatches\": 0");
}

TEST(ScoreShapes, TheWinningHandIsNoPlayer) {
    expect_refusal("a,b,winning\nrock,x,rock\nrock,y,rock\npaper,rock,paper\n", {}, "--hands");
    EXPECT_EQ(figures("who,a,b\np,rock,rock\nq,rock,paper\nz,rock,paper\n"), totals(0, 2, 1));
}

TEST(ScoreShapes, JsonCountsWhatWasPassedOver) {
    EXPECT_THAT(score_log("Cup\na,b\nrock,paper\n,\n,\nrock,rock\n", {"--format", "json"}).out,
                EndsWith("\"title_lines\": 1, \"empty_rows\": 2}]}\n"));
}

TEST(ScoreShapes, RoundsThatQuotesHideAreAskedAbout) {
    const std::string ditto = "a,b,place\nr,p,York\nr,s,\"\nr,r,York\np,p,\"\ns,s,Hull\n";
    expect_refusal(ditto, {}, "<stdin>:3: a quote in this row closes on a later line, and hides 2");
    EXPECT_EQ(figures(ditto, {"--no-multiline"}), totals(1, 1, 3));
    EXPECT_THAT(score_log(ditto, {"--multiline", "--format", "json"}).out,
                testing::AllOf(HasSubstr(totals(1, 1, 1)), HasSubstr("\"quoted_rounds\": 2")));
    expect_refusal("note;a;b\r\nok;r;p\r\n\"so;r;s\r\ngood\";p;p\r\n", {},
                   "hides 1 line that looks like a round");
    EXPECT_EQ(figures("note,a,b\n\"two\nlines\",r,p\n\"r,p\nr\",r,p\n"), totals(0, 2, 0));
}

TEST(ScoreShapes, ARuledTableHasNeitherMarkupNorBorder) {
    const std::string markdown =
        "| **x** | y | a | b |\n|-|-|-|-|\n| _Al_ | B\\|o | **rock** | `s` |\n";
    EXPECT_THAT(figures(markdown, {"--players", "x,y", "--hands", "3,4"}),
                HasSubstr(R"("Al", "wins": 1)"));
    EXPECT_EQ(score_log(markdown, {"--each"}).out, "x,y,a,b,winner\nAl,B|o,rock,s,1\n");
    EXPECT_EQ(figures("a|b\n---|---\n\"rock\"|\"paper\"\n"), totals(0, 1, 0));
}

TEST(ScoreThreads, HiddenRoundsAreAskedAboutAtTheirTrueLine) {
    std::string plain;
    for (int row = 0; row < 200000; ++row) {
        plain += "r,p,x\n";
    }
    const std::string hiding = "r,s,\"\nr,s,\"\n";
    const TempFolder folder;
    const std::string log = folder.write("log", plain + hiding + hiding);
    for (const char* threads : {"1", "3"}) {
        EXPECT_THAT(score_log("", {log, "--threads", threads}).err, HasSubstr("log:200001: "));
    }
}

TEST(ScoreShapes, AHeaderWithAHandInItMustBeDeclared) {
    const std::string log = "human,computer\nrock,paper\n";
    expect_refusal(log, {}, "say --header", "rps-15");
    EXPECT_EQ(figures(log, {"--header"}, "rps-15"), totals(0, 1, 0));
    EXPECT_EQ(figures(log, {"--hands", "computer,human"}, "rps-15"), totals(1, 0, 0));
    EXPECT_EQ(figures("you,computer,result\nrock,paper,loss\n", {"--audit", "result"}, "rps-101"),
              totals(0, 1, 0) + ", \"mismatches\": 0");
}

TEST(ScoreShapes, PandasHeaderIsAmbiguousOnlyAboveCodes) {
    EXPECT_EQ(figures("0,1\nrock,paper\n", {}, "janken"), totals(0, 1, 0));
    EXPECT_EQ(figures("0,1\nrock,paper\n", {"--hands", "1,0"}), totals(1, 0, 0));
    EXPECT_EQ(figures(",0,1\n0,rock,paper\n", {}, "janken"), totals(0, 1, 0));
    expect_refusal("0,1\n0,2\n", {}, "--no-header", "janken");
    EXPECT_EQ(figures("0,1\n0,2\n", {"--header"}, "janken"), totals(0, 1, 0));
    EXPECT_EQ(figures("0,1\n0,2\n", {"--no-header"}, "janken"), totals(1, 1, 0));
}

TEST(ScoreShapes, CodesAreReadAsSpreadsheetsWriteThem) {
    EXPECT_EQ(figures("a;b\n0,0;2,0\n1,0;1,0\n", {}, "janken"), totals(0, 1, 1));
    EXPECT_EQ(figures("a,b\n7.0,8.0\n", {"--alias", "7=rock,8=paper"}), totals(0, 1, 0));
    EXPECT_EQ(figures("1,1,rock,paper\n1,2,rock,rock\n", {}, "janken"), totals(0, 1, 1));
}

TEST(ScoreShapes, RowNamesHaveNoCellInTheHeader) {
    EXPECT_EQ(figures("\"a\" \"b\"\n\"1\" \"rock\" \"paper\"\n", {"--hands", "b,a"}),
              totals(1, 0, 0));
}

TEST(ScoreShapes, ALogOfNoRoundsScoresNothing) {
    for (const char* log : {"", "\n", "a,b\n", "[]", "{\"rounds\": []}"}) {
        EXPECT_EQ(figures(log), totals(0, 0, 0)) << log;
    }
    expect_refusal("A Y\n", {}, "--alias");
    expect_refusal("a,b\nc,d\n", {}, "no hands");
}

TEST(ScoreShapes, OtherEncodings) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(figures(utf16(u"\uFEFFa\tb\r\nグー\t✋🏽\r\n", big_endian)),
                  totals(0, 1, 0));
    }
    const std::string shift_jis = "\x83\x4F\x81\x5B,\x83\x70\x81\x5B\r\n";
    EXPECT_EQ(figures(shift_jis, {"--encoding", "Shift_JIS"}), totals(0, 1, 0));
    EXPECT_EQ(figures("\xB2\xBC,\xCA\xAF\xCD\xB7\n", {"--encoding", "gbk"}), totals(1, 0, 0));
    expect_refusal(shift_jis, {}, "--encoding");
    expect_refusal(shift_jis + shift_jis + "\xFF", {"--encoding", "sjis"}, "<stdin>:3: byte 0xFF");
    expect_refusal("PK\x03\x04", {}, "save the sheet as CSV");
    EXPECT_EQ(figures("Ren\xE9,rock,paper\n"), totals(0, 1, 0));
}

TEST(ScoreCases, LettersWithAliasesCrlfAndNoLastLineEnd) {
    EXPECT_EQ(figures("A Y\r\nB X\r\nC Z",
                      {"--alias", "A=rock,X=rock,B=paper,Y=paper", "--alias", "C=s,Z=scissors"}),
              totals(1, 1, 1));
}

TEST(ScoreCases, AnAliasWinsOverTheRulesetsSpelling) {
    const std::string log = "s,p\ns,x\nx,p\n";
    expect_refusal(log, {}, "<stdin>:2: in column 2, `x` is not a hand");
    expect_refusal("x,x\n" + log, {}, "<stdin>:1: in column 1, `x` is not a hand");
    EXPECT_EQ(figures(log, {"--alias", "s=rock,x=scissors"}), totals(2, 1, 0));
}

TEST(ScoreCases, ResultsRecordedAsTheWinnersNumber) {
    const std::string log = "a,b,result\n0,1,1\n0,2,2\n1,1,0\n";
    EXPECT_EQ(figures(log, {"--audit", "result", "--audit-words", "1,2,0"}, "janken"),
              totals(1, 1, 1) + ", \"mismatches\": 0");
    expect_refusal(log, {"--audit", "result"}, "--audit-words", "janken");
}

TEST(ScoreCases, EarlierRoundsInFurtherColumnsNeedAChoice) {
    const std::string log = "a,b,last_a,last_b\nr,p,,\ns,p,r,p\nr,r,s,p\n";
    expect_refusal(log, {}, "`a`, `b`, `last_a` and `last_b`");
    EXPECT_EQ(figures(log, {"--hands", "a,b"}), totals(1, 1, 1));
    EXPECT_EQ(figures(log, {"--hands", "1,B"}), totals(1, 1, 1));
    expect_refusal(log, {"--hands", "a,lastb"}, "did you mean `last_b`?");
    expect_refusal(log, {"--hands", "1,5"}, "1 to 4");
}

TEST(ScoreBadRows, EachCauseIsNamedAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"rock,scissorsX", "in column `b`, `scissorsX` is not a hand"},
        {"rock,rock\0"s, "in column `b`, `rock\\x00` is not a hand"},
        {"rock,", "in column `b`, the cell is empty"},
        {"-,-", "in column `a`, `-` is not a hand"},
        {"rock", "the row ends before column `b`"},
        {"rock,rock,paper", "the row has 3 cells where the log has 2"},
        {"rock,\"rock", "a quote is never closed"},
        {"a,b", "the header is here again"}};
    for (const auto& [row, cause] : cases) {
        const std::string log = "a,b\nrock,paper\n\n" + row + "\nrock,rock\nrock,rock\n";
        expect_refusal(log, {}, "<stdin>:4: " + cause);
        EXPECT_EQ(figures(log, {"--skip-bad"}), totals(0, 1, 2, 1)) << row;
    }
}

TEST(ScoreBadRows, SkippingMostRowsStillFails) {
    const Ran ran = score_log("r,p\nr,1\nr,2\nr,3\nr,4\nr,5\nr,6\nr,7\n", {"--skip-bad"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, StartsWith("skipped <stdin>:2: "));
    EXPECT_THAT(ran.err, HasSubstr("skipped 2 more rows\n"));
    EXPECT_THAT(ran.err, HasSubstr("most rows are bad (7 of 8)"));
}

TEST(ScoreBadRows, ARowPastTheLimitIsRefused) {
    const auto log = [](std::size_t size) {
        return "r,p,a\nr,p," + std::string(size - 5, 'x') + "\nr,r,a";
    };
    EXPECT_EQ(figures(log(1U << 20U)), totals(0, 2, 1));
    expect_refusal(log((1U << 20U) + 1), {"--skip-bad"}, "<stdin>:2: the row is longer than");
}

TEST(ScoreForfeits, LoseToAnyHandAndDrawWithThemselves) {
    EXPECT_EQ(figures("none,None\nrock,none\n-,paper\n", {"--forfeit", "none", "--forfeit", "-"}),
              totals(1, 1, 1));
    EXPECT_EQ(figures("a,b\n,\nrock,\n\nrock,paper\n", {"--forfeit", ""}), totals(1, 1, 1));
    EXPECT_EQ(figures("n,a,b\n1,,\n2,r,\n,,\n3,r,p\n", {"--forfeit", ""}), totals(1, 1, 1));
    const std::string nulls = "[\"rock\", \"paper\"]\n[\"rock\", null]\n";
    expect_refusal(nulls, {}, "<stdin>:2: in key `2`, the hand is null");
    EXPECT_EQ(figures(nulls, {"--forfeit", "null"}), totals(1, 1, 0));
}

TEST(ScoreJson, NoBrokenLineIsDropped) {
    const std::string good = "{\"a\": \"rock\", \"b\": \"paper\"}\n";
    for (const std::string bad :
         {R"({"a": "rock", "b": "paper")", R"({"a": "rock", "b": paper})",
          R"({"a": "rock", "b": "paper", "c": {"d": 1})", R"({"a": "rock", "b": "paper", "c": })",
          R"({"a": "rock", "b": "pap)", R"({"a": "rock"})", R"({"a": "r", "b": "p", "b": "s"})",
          R"({"a": "r", "b": "p"} {"a": "r", "b": "p"})", "7"}) {
        const std::string log = std::string(good).append(good).append(bad);
        expect_refusal(log, {}, "<stdin>:3: ");
        EXPECT_EQ(figures(std::string(log).append("\n").append(good), {"--skip-bad"}),
                  totals(0, 3, 0, 1));
    }
    expect_refusal("{\"a\": \"rock\"\n" + good + good, {}, "<stdin>:1: this is not valid JSON");
}

TEST(ScoreJson, ABrokenDocumentGivesNoTotals) {
    const std::string start = "{\"rounds\": [\n[\"r\", \"p\"],\n[\"r\", \"r\"]";
    for (const char* end :
         {"", "]", ",]}", " [\"r\", \"r\"]]}", "]} x", "], \"n\": }", ", [\"r\""}) {
        expect_refusal(start + end, {"--skip-bad"}, "<stdin>:3: ");
    }
}

TEST(ScoreJson, ADocumentHasOneArrayOfRounds) {
    expect_refusal(R"({"a": [["r", "s"]], "b": [{"x": "r", "y": "s"}]})", {},
                   "`a` and `b` both hold");
    std::string log = R"({"a": [)";
    for (int round = 0; round < 1100; ++round) {
        log += R"(["r", "s"], )";
    }
    expect_refusal(log + R"(["r", "s"]], "b": [["r", "s"]]})", {},
                   "`b` is a second array of rounds");
    EXPECT_EQ(figures(R"({"who": [{"id": 1, "rank": 2}], "rounds": [["r", "s"]]})", {}, "janken"),
              totals(1, 0, 0));
    expect_refusal(R"({"a": "rock", "b": "pebble", "tags": []})", {}, "`pebble` is not a hand");
}

TEST(ScoreJson, NumberedKeysAreSeatedInTheirOrder) {
    EXPECT_EQ(figures(R"({"p2_hand": "r", "p1_hand": "p"})"), totals(1, 0, 0));
    expect_refusal(R"({"a": ["r", "p"], "b": ["r", "r"]})", {}, "orient=");
    EXPECT_EQ(figures(R"({"you": "r", "computer": "p"})"), totals(0, 1, 0));
}

TEST(ScoreJson, PlayersStayWithTheirHands) {
    const std::string log = R"({"p2_name":"Bo","p2":"rock","p1_name":"Al","p1":"paper","x":"Bo"})";
    for (const char* players : {"p2_name,p1_name", "p1_name,p2_name"}) {
        EXPECT_THAT(figures(log, {"--players", players}), HasSubstr(R"("name": "Al", "wins": 1)"));
    }
    EXPECT_THAT(figures(log, {"--players", "x,p1_name"}), HasSubstr(R"("name": "Al", "wins": 1)"));
    expect_refusal(R"({"x":"Bo","p2":"r","y":"Al","p1":"p"})", {"--players", "x,y"},
                   "whose hand is whose");
    EXPECT_EQ(figures(R"({"me":"rock","he":"paper"})"), totals(0, 1, 0));
}

TEST(ScoreJson, NoHandInAListIsLeftOut) {
    const std::string games = R"([{"rounds":[{"a":"r","b":"p"},{"a":"r","b":"r"}]},
        {"rounds":[{"a":"r","b":"p"}]}, {"rounds":[{"a":"r","b":"p"}]}])";
    expect_refusal(games, {}, "one round of a list");
    expect_refusal("{\"games\":" + games + "}", {"--skip-bad"}, "one round of a list");
    expect_refusal(
        R"([{"a":["r"],"b":["p"]}, {"a":["r"],"b":["p"]}, {"a":["r","s"],"b":["p","p"]}])", {},
        "key `a.2` holds a further hand");
    for (const int line : {2, 2000}) {
        std::string log;
        for (int above = 1; above < line; ++above) {
            log += "[\"r\",\"p\"]\n";
        }
        expect_refusal(log + "[\"r\",\"p\",\"s\"]\n[\"r\",\"p\"]\n", {},
                       ":" + std::to_string(line) + ": key `3` holds a further hand");
    }
    EXPECT_EQ(figures("[\"r\",\"p\",2]\n[\"r\",\"r\",0]\n", {}, "janken"), totals(0, 1, 1));
}

TEST(ScoreEach, WritesASoundHeader) {
    expect_refusal("Spieler \xe4;Spieler \xf6\nrock;paper\n", {"--each"},
                   "<stdin>:1: the header is not UTF-8");
    EXPECT_THAT(score_log("a,b,winner,recorded_winner\nr,p,x,y\n", {"--each"}).out,
                StartsWith("a,b,recorded_recorded_winner,recorded_winner,winner\n"));
    EXPECT_THAT(score_log("a,b,Winner\nr,p,x\n", {"--each"}).out,
                StartsWith("a,b,recorded_Winner,winner\n"));
}

TEST(ScoreEach, WritesTextThatReadsBackTheSame) {
    const std::string written = "a;b;note;winner\nrock;PAPER;'=1+1;2\nr;r;\"x\ny\";draw\nr;s;;1\n";
    EXPECT_EQ(score_log("Cup\na;b;note\nrock;PAPER;=1+1\nr;r;\"x\ny\"\nr;s\n", {"--each"}).out,
              written);
    EXPECT_THAT(score_log(written, {"--each"}).out,
                StartsWith("a;b;note;recorded_winner;winner\nrock;PAPER;'=1+1;2;2\n"));
    EXPECT_EQ(figures("a,b\n'=,r\n", {"--alias", "==paper"}), totals(1, 0, 0));
}

TEST(ScoreEach, ConvertsBetweenTextAndJson) {
    EXPECT_EQ(score_log("r p\nr x\nr r\n", {"--each", "--format", "json", "--skip-bad"}).out,
              R"({"1": "r", "2": "p", "winner": "2", "winners": [2]}
{"1": "r", "2": "x", "winner": null, "winners": null}
{"1": "r", "2": "r", "winner": "draw", "winners": []}
)");
    const std::string log = R"({"n":1.50,"hands":["r","s"]})";
    EXPECT_EQ(score_log(log, {"--each", "--format", "json"}).out,
              R"({"n": 1.50, "hands": ["r", "s"], "winner": "1", "winners": [1]})"
              "\n");
    EXPECT_EQ(score_log(log, {"--each"}).out, "n,hands.1,hands.2,winner\n1.50,r,s,1\n");
}

TEST(ScoreAudit, ListsTheRoundsThatDiffer) {
    const Ran ran = score_log("a,b,x\nr,p,負け\nr,s,tie\nr,r,平\n", {"--audit", "x"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, StartsWith("<stdin>:3: rock against scissors is a win for player 1, but "
                                    "the log says `tie`\n"));
    EXPECT_THAT(ran.out, HasSubstr("1 recorded result differs"));
}

TEST(ScorePlayers, StandingsFollowNamesNotSeats) {
    const std::string log = "x,y,a,b\nann,bo,r,p\n bo ,ann,r,r\ncy,bo,none,p\n";
    const Words words{"--players", "x,y", "--forfeit", "none"};
    EXPECT_THAT(
        figures(log, words),
        EndsWith(
            R"("players": [{"name": "bo", "wins": 2, "losses": 0, "draws": 1, "hands": {"rock": 1, "paper": 2}}, )"
            R"({"name": "ann", "wins": 0, "losses": 1, "draws": 1, "hands": {"rock": 2}}, )"
            R"({"name": "cy", "wins": 0, "losses": 1, "draws": 0, "hands": {}, "forfeits": 1}])"));
    expect_refusal(log + ",bo,r,r\n", words, "<stdin>:5: column `x` holds no name");
    EXPECT_THAT(score_log(log + "\x1B[2J,bo,r,r\n", words).out, HasSubstr("\\x1b[2J"));
}

TEST(ScorePlayers, ThreeOrMoreFollowThePlaygroundRule) {
    const Words words{"--hands", "1,2,3", "--forfeit", "-"};
    const std::string log = "r,r,s\nr,p,s\np,r,r\nr,r,-\nr,p,-\n-,-,-\nr,r,s\n";
    EXPECT_EQ(figures(log, words), R"("rounds": 7, "wins": [4, 4, 0], "draws": 2, "skipped": 0)");
    EXPECT_EQ(score_log("r,r,s\n", {"--hands", "1,2,3", "--each"}).out, "r,r,s,1 2\n");
    EXPECT_THAT(figures(log, {"--hands", "1,2,3", "--forfeit", "-", "--first-to", "1"}),
                HasSubstr(R"("score": [2, 1, 0], "winner": 1)"));
}

TEST(ScoreMatches, EndAtTheWinningRound) {
    const std::string log = "g,a,b\n7,r,s\n8,r,p\n7,r,r\n7,r,p\n7,p,r\n7,r,p\n";
    EXPECT_EQ(
        figures(log, {"--best-of", "3", "--match", "g"}),
        totals(2, 3, 1) +
            R"(, "matches": [{"id": "7", "score": [2, 1], "winner": 1, "finished": true, "late_rounds": 1}, )"
            R"({"id": "8", "score": [0, 1], "winner": null, "finished": false}])");
    EXPECT_THAT(score_log(log, {"--first-to", "2", "--match", "g"}).out,
                HasSubstr("1 round after it was won, from line 7"));
    EXPECT_THAT(
        figures("x,y,a,b\nann,bo,r,s\nbo,ann,s,r\n", {"--first-to", "2", "--players", "x,y"}),
        HasSubstr(R"("score": [2, 0], "winner": 1)"));
}

TEST(ScoreMatches, KeepTheirPlayers) {
    expect_refusal("m,a,b,x,y\n1,A,B,rock,scissors\n1,C,D,rock,scissors\n",
                   {"--players", "a,b", "--first-to", "2", "--match", "m"},
                   "<stdin>:3: match `1` is between A and B, but this round is between C and D");
}

TEST(ScoreFiles, AddUpWhateverTheirShapes) {
    const TempFolder folder;
    const std::string text = folder.write("a.csv", "a;b\nr;p\n");
    const std::string json = folder.write("b.json", R"([{"x": "r", "y": "s"}])");
    EXPECT_EQ(figures("r r\n", {text, json, "-"}), totals(1, 1, 1));
    EXPECT_THAT(score_log("", {text, json, "--first-to", "1"}).out, HasSubstr("2 matches"));
    EXPECT_THAT(
        score_log("", {text}).out,
        EndsWith("semicolons between cells, header on line 1, hands in columns `a` and `b`\n"));
    EXPECT_THAT(score_log("", {text, json, "--each"}).err, HasSubstr("columns differ"));
    expect_refusal("", {text, text + ".gone"}, "No such file", "classic", 2);
    expect_refusal("", {folder.path()}, "Is a directory", "classic", 2);
}

TEST(ScoreCalls, WrongOnesExitWithTwo) {
    const std::vector<Words> calls{{"--hands", "1"},
                                   {"--hands", "1,1"},
                                   {"--players", "1,2,3"},
                                   {"--alias", "x"},
                                   {"--alias", "x=pebble"},
                                   {"--alias", "x=rock,X=paper"},
                                   {"--header", "--no-header"},
                                   {"--mirrored", "--no-mirrored"},
                                   {"--seat-by", "1"},
                                   {"--delimiter", "ab"},
                                   {"--delimiter", "\""},
                                   {"--match", "1"},
                                   {"--audit-words", "a,b,c"},
                                   {"--encoding", "none such"},
                                   {"--audit", "1", "--audit-words", "a,b"},
                                   {"-", "-"}};
    for (const Words& call : calls) {
        expect_refusal("r,p\n", call, "error: ", "classic", 2);
    }
    EXPECT_EQ(figures("r:p\n", {"--delimiter", ":", "--engine", "table"}), totals(0, 1, 0));
}

}  // namespace
}  // namespace janken::test
