#include "score/calls.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

const Words eliminate{"--hands", "Ann,Bo,Cy,Di", "--eliminate"};

Words plus(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

TEST(ScoreAbsent, NeitherWinsNorLoses) {
    const std::string log = "x,y,z,a,b,c\nAl,Bo,Cy,r,r,-\nAl,Bo,,r,s,-\n";
    const Words words{"--hands", "a,b,c", "--players", "x,y,z"};
    EXPECT_THAT(
        figures(log, plus(words, {"--absent", "-"})),
        testing::AllOf(StartsWith(R"("rounds": 2, "wins": [1, 0, 0], "draws": 1)"),
                       HasSubstr(R"("Cy", "wins": 0, "losses": 0, "draws": 0, "hands": {})")));
    expect_refusal(log + "Al,Bo,Cy,r,-,-\n", plus(words, {"--absent", "-"}),
                   "<stdin>:4: a round needs two players");
    expect_refusal("r,p\nr,-\n", {"--absent", "-"}, "<stdin>:2: a round needs two players");
    expect_refusal("r,p,s\nr,p,\n", {"--hands", "1,2,3"}, "if losers drop out, say --eliminate");
}

TEST(ScoreEliminate, GoesOnUntilOneIsLeft) {
    const std::string log = "Ann,Bo,Cy,Di\nr,p,s,r\nr,r,s,s\nr,r,,\nr,p\n";
    EXPECT_THAT(figures(log, eliminate),
                EndsWith(R"("score": [1, 2, 0, 0], "winner": 2, "finished": true, )"
                         R"("places": [2, 1, 3, 3]}])"));
    EXPECT_THAT(score_log(log, eliminate).out, HasSubstr("Bo wins; 2. Ann, 3. Cy, 3. Di\n"));
    EXPECT_THAT(figures("Ann,Bo,Cy,Di\nr,r,r,s\n", eliminate),
                EndsWith(R"("winner": null, "finished": false, "places": [1, 1, 1, 4]}])"));
    EXPECT_THAT(figures("r r s\nr r\np r\n", {"--hands", "1,2,3", "--eliminate"}),
                HasSubstr(R"("places": [1, 2, 3])"));
    EXPECT_THAT(
        figures("[\"r\",\"s\",\"r\"]\n[\"p\",null,\"r\"]\n", {"--hands", "1,2,3", "--eliminate"}),
        HasSubstr(R"("places": [1, 3, 2])"));
}

TEST(ScoreEliminate, EachPlayerMustPlayExactlyWhileIn) {
    const std::string start = "Ann,Bo,Cy,Di\nr,r,s,s\n";
    expect_refusal(start + "r,p,r,\n", eliminate, "<stdin>:3: `Cy` has a hand, but is out");
    expect_refusal(start + "r,,,\n", eliminate, "<stdin>:3: `Bo` is still in the match");
    expect_refusal("Ann,Bo,Cy,Di\nr,p,,r\n", eliminate, "<stdin>:2: `Cy` is still in the match");
    expect_refusal(start + "r,p,,\nr,r,r,r\n", eliminate, "with --rematch");
    EXPECT_THAT(figures(start + "r,p,r,\nr,s,,\n", plus(eliminate, {"--skip-bad"})),
                testing::AllOf(HasSubstr(R"("rounds": 2)"), HasSubstr(R"("skipped": 1)"),
                               HasSubstr(R"("places": [1, 2, 3, 3])")));
    expect_refusal(start + "r,r,,\nr,p,,\n", {"--eliminate"}, "--hands Ann,Bo,Cy,Di");
}

TEST(ScoreEliminate, NamedPlayersMayLeaveASeatVacantOrWriteNoRow) {
    EXPECT_THAT(figures("x,y,z,a,b,c\nAl,,Cy,r,,p\n",
                        {"--hands", "a,b,c", "--players", "x,y,z", "--eliminate"}),
                HasSubstr(R"("places": [2, null, 1], "players": ["Al", null, "Cy"])"));
    const std::string log = "n,who,hand\n1,Al,r\n1,Bo,s\n1,Cy,r\n2,Cy,p\n2,Al,r\n";
    const Words words{"--round", "n", "--seats", "3", "--players", "who", "--eliminate"};
    for (const char* last : {"", "2,Bo,\n"}) {
        EXPECT_THAT(figures(log + last, words), HasSubstr(R"("places": [2, 3, 1])"));
    }
    EXPECT_THAT(figures("n,who,hand\n1,Al,r\n2,Al,r\n1,Cy,r\n2,Cy,p\n1,Bo,s\n", words),
                HasSubstr(R"("places": [2, 1, 3])"));
    expect_refusal(log + "2,Bo,r\n", words, "<stdin>:7: ");
}

TEST(ScoreRounds, MostPointsOrElseMostWinsTakeTheMatch) {
    const std::string log = "r,s\nr,r\nr,p\n";
    EXPECT_THAT(figures(log, {"--rounds", "3"}),
                EndsWith(R"("score": [1, 1], "winner": null, "finished": true}])"));
    EXPECT_THAT(score_log(log, {"--rounds", "3"}).out, HasSubstr("1-1  drawn\n"));
    EXPECT_THAT(figures(log, {"--rounds", "3"}, "glico"),
                EndsWith(R"("winner": 2, "finished": true, "points": [3, 6]}])"));
    EXPECT_THAT(figures(log, {"--rounds", "2"}),
                EndsWith(R"("winner": 1, "finished": true, "late_rounds": 1}])"));
    EXPECT_THAT(figures(log, {"--rounds", "4"}),
                EndsWith(R"("winner": null, "finished": false}])"));
}

TEST(ScoreRematch, RanksGoByMatchesWonAndTiesShareOne) {
    const std::string log =
        "x,y,a,b\nAl,Bo,r,s\nAl,Bo,r,p\nAl,Bo,r,p\nAl,Cy,r,s\nAl,Cy,r,p\nAl,Cy,r,p\nAl,Di,r,s\n";
    const Words words{"--players", "x,y", "--best-of", "3", "--rematch"};
    EXPECT_THAT(
        score_log(log, words).out,
        testing::ContainsRegex("1  Bo +1 +0 .*\n +1  Cy +1 +0 .*\n +3  Al +0 +2 .*\n +3  Di"));
    EXPECT_THAT(figures(log, words),
                HasSubstr(R"("players": [{"name": "Al", "wins": 3, "losses": 4, "draws": 0, )"
                          R"("hands": {"rock": 7}, "matches_won": 0, "matches_lost": 2, )"
                          R"("matches_drawn": 0, "rank": 3})"));
}

TEST(ScoreMatches, TheTextNamesSeatsByTheirColumns) {
    EXPECT_THAT(score_log("Ann,Bo\nr,s\n", {"--first-to", "1"}).out, HasSubstr("1-0  Ann wins\n"));
    EXPECT_THAT(score_log("r,s\n", {"--first-to", "1"}).out, HasSubstr("1-0  player 1 wins\n"));
    EXPECT_THAT(score_log("spy,marshal\n", {}, "stratego").out, HasSubstr("attacker wins  1"));
}

TEST(ScoreMatches, EachRowHasTheScoreSoFar) {
    EXPECT_EQ(
        score_log("a,b,match_score\nr,s,x\nr,q,x\ns,r,x\n",
                  {"--each", "--format", "json", "--rounds", "2", "--skip-bad"})
            .out,
        R"({"a": "r", "b": "s", "recorded_match_score": "x", "winner": "1", "winners": [1], "match_score": [1, 0]}
{"a": "r", "b": "q", "recorded_match_score": "x", "winner": null, "winners": null, "match_score": null}
{"a": "s", "b": "r", "recorded_match_score": "x", "winner": "2", "winners": [2], "match_score": [1, 1], "match_winner": null}
)");
}

TEST(ScorePlayerRows, NeedNotBeAdjacentButMustBeComplete) {
    const std::string log = "g,n,who,hand\n1,1,Al,r\n1,2,Al,s\n2,1,Cy,r\n1,1,Bo,p\n1,2,Bo,p\n";
    const Words words{"--round", "g,n", "--players", "who"};
    expect_refusal(log, words, "<stdin>:4: this row's round has only 1 of its 2 players");
    EXPECT_THAT(figures(log, plus(words, {"--skip-bad"})), StartsWith(totals(1, 1, 0, 1)));
    EXPECT_EQ(score_log(log, plus(words, {"--skip-bad", "--each"})).out,
              "line,player_1,player_2,hand_1,hand_2,winner\n2,Al,Bo,rock,paper,2\n"
              "3,Al,Bo,scissors,paper,1\n4,,,,,\n");
    expect_refusal(log + "1,1,Cy,r\n1,1,Di,r\n", words, "<stdin>:7: this row's round already has");
    expect_refusal(log, {"--round", "g", "--players", "who"}, "<stdin>:3: `Al` already has a row");
    expect_refusal(log, {}, "with --round");
    EXPECT_EQ(
        figures(R"({"plays": [{"n": 1, "hand": "r"}, {"n": 1, "hand": "s"}]})", {"--round", "n"}),
        totals(1, 0, 0));
}

TEST(ScorePlayerRows, EachRowIsAuditedForItsOwnPlayer) {
    const Ran ran =
        score_log("n,hand,result\n1,r,win\n1,s,win\n", {"--round", "n", "--audit", "result"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, StartsWith("<stdin>:3: scissors against rock is a loss for player 2"));
}

TEST(ScoreRoundsAcross, ComeInTheOrderOfTheColumns) {
    const std::string log = "id,g.2.me,g.2.foe,g.10.foe,g.10.me\n1,r,p,s,s\n2,r,s,,\n3,,,,\n";
    const Words words{"--hands", "g.*.me,g.*.foe"};
    EXPECT_EQ(
        score_log(log, plus(words, {"--each"})).out,
        "line,hand_1,hand_2,winner\n2,rock,paper,2\n2,scissors,scissors,draw\n3,rock,scissors,1\n");
    EXPECT_THAT(score_log(log, words).out, HasSubstr("passed over 1 empty row"));
    expect_refusal(log, {}, "--hands 'g.*.me,g.*.foe'");
    expect_refusal(log + "4,r,r,r,\n", words, "<stdin>:5: in column `g.10.me`, the cell is empty");
    expect_refusal("a1,b1,a2\nr,p,s\n", {"--hands", "a*,b*"}, "a column `a2`, but no `b2`");
    expect_refusal(log, {"--hands", "g.*.me,h.*.foe"}, "fits none of the columns");
    EXPECT_EQ(figures("a*,b*,a1,b1\nr,p,s,p\n", {"--hands", "a*,b*"}), totals(0, 1, 0));
}

TEST(ScoreRoundsAcross, TakeJsonListsOfAnyLength) {
    std::string log;
    for (int game = 0; game < 1100; ++game) {
        log += "{\"rounds\": [{\"a\": \"r\", \"b\": \"p\"}]}\n";
    }
    log += R"({"rounds": [{"a": "r", "b": "s"}, {"b": "r", "a": "r"}]})";
    expect_refusal(log, {}, "--hands 'rounds.*.a,rounds.*.b'");
    EXPECT_EQ(figures(log, {"--hands", "rounds.*.a,rounds.*.b"}), totals(1, 1100, 1));
}

TEST(ScoreMirrored, DropsTheSecondRowOfEachPairInTheSameMatch) {
    const std::string log = "m,x,y,a,b\n1,Al,Bo,r,p\n1,Al,Bo,r,r\n1,Bo,Al,p,r\n1,Bo,Al,r,r\n";
    const Words words{"--mirrored", "--players", "x,y", "--match", "m"};
    EXPECT_THAT(figures(log, words), StartsWith(totals(0, 1, 1)));
    expect_refusal(log + "1,Al,Bo,r,s\n2,Bo,Al,s,r\n", words, "<stdin>:6: no other row has");
    expect_refusal(log + "1,Al,Bo,r,s\n1,Al,Bo,s,r\n", words, "<stdin>:6: no other row has");
}

TEST(ScoreMirrored, RoundsEnterAMatchInTheOrderOfTheirEarlierRows) {
    const Words words{"--mirrored", "--first-to", "1"};
    const std::string rows = "r,s\nr,p\np,r\ns,r\np,r\nr,p\n";
    const auto first_wins =
        testing::AllOf(HasSubstr(R"("score": [1, 0])"), HasSubstr(R"("late_rounds": 2)"));
    EXPECT_THAT(figures("a,b\n" + rows, words), first_wins);
    EXPECT_THAT(figures("a,b\nr,r\n" + rows, plus(words, {"--skip-bad"})), first_wins);
    EXPECT_THAT(figures(R"([["r","s"],["r","p"],["p","r"],["s","r"],["p","r"],["r","p"]])", words),
                first_wins);
}

TEST(ScoreMirrored, AColumnsNameMeansTheHandInItsOwnRow) {
    const Words words{"--mirrored", "--audit", "w"};
    EXPECT_EQ(score_log("me,foe,w\nrock,paper,foe\npaper,rock,me\n", words).status, 0);
    EXPECT_EQ(score_log("me,foe,w\nrock,paper,foe\npaper,rock,foe\n", words).status, 3);
}

TEST(ScoreShapes, OptionsThatSplitARoundSaySo) {
    const std::string players = "g,h,team\n1,rock,X\n1,scissors,Y\n";
    const std::string mirrored = "team,a,b\nX,rock,paper\nY,paper,rock\n";
    expect_refusal(players, {"--round", "g", "--by", "team"}, "`--players team` counts for each");
    expect_refusal(mirrored, {"--mirrored", "--by", "team"}, "`--players team,OTHER` counts");
    EXPECT_THAT(figures("day,a,b\n1,r,p\n2,p,r\n1,p,r\n2,r,p\n", {"--mirrored", "--by", "day"}),
                StartsWith(totals(1, 1, 0)));
    EXPECT_EQ(score_log(players, {"--round", "g", "--by", "g"}).err, "");
    expect_refusal(players, {"--round", "g", "--where", "team=X"}, "--where must keep all");
    expect_refusal(mirrored, {"--mirrored", "--where", "team=X"}, "--where must keep all");
    expect_refusal("a1,b1,t1\nr,p,A\n", {"--hands", "a*,b*", "--where", "t*=A"}, "whole rows");
}

TEST(ScoreAudit, TheSummarySaysWhoseResultsWereRead) {
    const Words words{"--audit", "w", "--audit-words", "1,2,0"};
    EXPECT_THAT(score_log("g,h,w\nx,r,1\nx,s,1\n", plus(words, {"--round", "g"})).out,
                HasSubstr("results for each row's own player"));
    EXPECT_THAT(score_log("a,b,c,w\ns,s,r,2\n", plus(words, {"--hands", "a,b,c"})).out,
                HasSubstr("results for `a`"));
}

TEST(ScoreShapes, AStarReadsOneJsonGameAsItReadsMany) {
    const std::string game = R"({"id":1,"rounds":[{"a":"rock","b":"paper"},{"a":"r","b":"r"}]})";
    const Words words{"--hands", "rounds.*.a,rounds.*.b"};
    EXPECT_EQ(figures(game, words), totals(0, 1, 1));
    EXPECT_EQ(figures(game + '\n' + game, words), totals(0, 2, 2));
    std::string long_game = R"({"rounds":[{"a":"r","b":"r"})";
    for (int round = 0; round < 600; ++round) {
        long_game += R"(,{"a":"r","b":"p"})";
    }
    EXPECT_EQ(figures(long_game + "]}", words), totals(0, 600, 1));
    EXPECT_EQ(figures(R"({"author":"x","rounds":[{"a1":"r","b1":"p"}]})", {"--hands", "a*,b*"}),
              totals(0, 1, 0));
}

TEST(ScoreMirrored, IsAskedAboutAboveAHundredDecisiveRounds) {
    const auto question = [](int pairs, const std::string& more, const std::string& game) {
        std::string log;
        for (int pair = 0; pair < pairs; ++pair) {
            log += game == "classic" ? "r,p\nr,r\np,r\n" : "h1,h200\nh200,h1\n";
        }
        return score_log(log + more, {}, game).err;
    };
    EXPECT_THAT(question(51, "", "classic"), HasSubstr("--mirrored"));
    EXPECT_EQ(question(50, "", "classic"), "");
    EXPECT_EQ(question(51, "r,s\nr,p\n", "classic"), "");
    std::string large = "rules:\n  - ladder: [h0";
    for (int hand = 1; hand <= 200; ++hand) {
        large += ", h" + std::to_string(hand);
    }
    const TempFolder folder;
    const std::string ladder = folder.write("ladder.yaml", large + "]\n");
    EXPECT_THAT(question(51, "", ladder), HasSubstr("--mirrored"));
    EXPECT_THAT(question(51, "h1,h2\nh3,h1\n", ladder), testing::Not(HasSubstr("--mirrored")));
    EXPECT_EQ(figures("h1,h200\nh7,h7\n-,h3\nh9,h2\n", {"--forfeit", "-"}, ladder),
              totals(1, 2, 1));
}

TEST(ScoreMirrored, EitherAnswerIsObeyedAndEachAsksAtTheEnd) {
    std::string log;
    for (int pair = 0; pair < 51; ++pair) {
        log += "r,p\np,r\n";
    }
    expect_refusal(log, {}, "--no-mirrored");
    expect_refusal(log + "r,r\n", {}, "--mirrored --skip-bad");
    EXPECT_EQ(figures(log, {"--mirrored"}), totals(0, 51, 0));
    EXPECT_EQ(figures(log, {"--no-mirrored"}), totals(51, 51, 0));
    const Ran each = score_log(log, {"--each"});
    EXPECT_EQ(each.status, 1);
    EXPECT_EQ(std::count(each.out.begin(), each.out.end(), '\n'), 102);
}

TEST(ScoreWhere, CountsTheRowsThatItLeavesOut) {
    const std::string log = "kind,day,a,b\nround,1,r,p\nchat,1,hi,gg\nround,2.0,r,s\nround,3,r,r\n";
    EXPECT_EQ(figures(log, {"--where", "kind=round"}), totals(1, 1, 1) + ", \"filtered\": 1");
    EXPECT_EQ(figures(log, {"--where", "day=1", "--where", "kind=round", "--where", "day=2"}),
              totals(1, 1, 0) + ", \"filtered\": 2");
    EXPECT_THAT(score_log(log, {"--where", "kind=round"}).out,
                StartsWith("3 rounds, and 1 row left out by --where\n"));
    EXPECT_THAT(score_log(log, {"--where", "kind=Round"}).err, HasSubstr("left out every row"));
    EXPECT_EQ(figures("{\"chat\": 1}\n{\"t\": \"go\", \"a\": \"r\", \"b\": \"s\"}\n",
                      {"--where", "t=go"}),
              totals(1, 0, 0) + ", \"filtered\": 1");
}

TEST(ScoreBy, GivesTotalsForEachValue) {
    EXPECT_THAT(figures("day,a,b\nMon,r,p\n,r,r\nMon,r,s\n", {"--by", "day"}),
                EndsWith(R"("groups": [{"key": "Mon", "rounds": 2, "wins": [1, 1], "draws": 0}, )"
                         R"({"key": "", "rounds": 1, "wins": [0, 0], "draws": 1}])"));
}

TEST(ScoreAudit, UnderstandsTheWinnersName) {
    const std::string log = "x,y,a,b,w\nAl,Bo,r,s,Al\nAl,Bo,r,r,tie\nBo,Al,r,p,Bo\n";
    const Words words{"--players", "x,y", "--audit", "w"};
    EXPECT_THAT(
        score_log(log, words).out,
        StartsWith("<stdin>:4: rock against paper is a win for Al, but the log says `Bo`\n"));
    expect_refusal("x,y,a,b,w\nAl,Bo,r,s,Cy\n", words, "`Cy` is not a result or a player");
    EXPECT_EQ(score_log("Ann,Bo,w\nr,s,ann\nr,p,Bo\n", {"--audit", "w"}).status, 0);
}

TEST(ScoreAudit, SuggestsTheOtherWayRoundIfNoDecisiveRoundAgrees) {
    const std::string log = "a,b,w\n0,1,lose\n0,2,win\n1,1,tie\n";
    const Ran ran = score_log(log, {"--audit", "w"}, "janken");
    EXPECT_THAT(ran.err, HasSubstr("the other way round"));
    EXPECT_THAT(ran.out, EndsWith("codes: 0 = rock, 1 = scissors, 2 = paper\n"));
    EXPECT_EQ(score_log(log + "0,1,win\n", {"--audit", "w"}, "janken").err, "");
    EXPECT_THAT(score_log("1,2\n", {"--alias", "1=rock,2=paper", "--format", "json"}).out,
                HasSubstr(R"("codes": {"1": "rock", "2": "paper"})"));
}

TEST(ScorePoints, AForfeitEarnsNothingAndAWrongSideIsABadRow) {
    EXPECT_THAT(figures("r,s\nr,p\n-,s\n-,-\n", {"--forfeit", "-"}, "glico"),
                HasSubstr(R"("points": [3, 12])"));
    EXPECT_THAT(figures("fire,-\n", {"--forfeit", "-"}, "pokemon"),
                HasSubstr(R"("points": [0, 0])"));
    EXPECT_THAT(figures("p,r,-,p\n", {"--hands", "1,2,3,4", "--forfeit", "-"}, "glico"),
                HasSubstr(R"("points": [6, 0, 0, 6])"));
    expect_refusal("spy,bomb\nbomb,spy\n", {}, "<stdin>:2: in column 1, `bomb` is not a hand of",
                   "stratego");
    expect_refusal("n,h\n1,bomb\n1,flag\n", {"--round", "n"}, "<stdin>:2: `bomb` is not a hand of",
                   "stratego");
    expect_refusal("spy,spy,spy\n", {"--hands", "1,2,3"}, "it has sides", "stratego", 2);
}

TEST(ScorePoints, TotalsOfTheLargestNumbersAreExact) {
    const TempFolder folder;
    const std::string game = folder.write(
        "big.yaml", "extends: classic\npoints: {win: 999999999.999999, loss: -1000000000}\n");
    std::string log = "x,y,a,b\n";
    for (int row = 0; row < 20001; ++row) {
        log += "A,B,r,s\n";
    }
    for (const Words& words : {Words{}, Words{"--players", "x,y"}}) {
        EXPECT_THAT(figures(log, words, game),
                    HasSubstr(R"("points": [20000999999999.979999, -20001000000000])"));
    }
    EXPECT_THAT(figures(log, {"--players", "x,y"}, game),
                HasSubstr(R"("points": 20000999999999.979999})"));
}

TEST(ScoreShapes, TheFixturesOfMatchesHoldTheirRounds) {
    const auto fixture = [](const std::string& name, const Words& words) {
        return figures(read_text(source_path("tests/fixtures/logs/matches/" + name)), words);
    };
    EXPECT_EQ(fixture("pairs.csv", {"--mirrored"}), totals(1, 1, 1));
    EXPECT_EQ(fixture("players.csv", {"--round", "round"}), totals(1, 0, 1));
    EXPECT_EQ(fixture("across.jsonl", {"--hands", "a.*,b.*"}), totals(1, 1, 1));
    EXPECT_THAT(fixture("group.csv", {"--hands", "a,b,c", "--eliminate", "--absent", "-"}),
                HasSubstr(R"("places": [1, 2, 3])"));
}

TEST(ScoreCalls, OptionsThatDoNotGoTogetherAreRefusedWithTheReason) {
    const std::vector<std::pair<Words, std::string>> calls{
        {{"--eliminate", "--rounds", "3"}, "give one of them"},
        {{"--best-of", "3", "--rounds", "3"}, "give one of them"},
        {{"--rematch"}, "--rematch needs"},
        {{"--seats", "3"}, "--seats goes with --round"},
        {{"--round", "n", "--mirrored"}, "give one"},
        {{"--round", "n", "--hands", "a1,b1"}, "one column each"},
        {{"--round", "n", "--hands", "a*"}, "give one of them"},
        {{"--mirrored", "--hands", "a*,b*"}, "give one of them"},
        {{"--mirrored", "--hands", "1,2,3"}, "two players"},
        {{"--eliminate", "--forfeit", ""}, "a player who is out"},
        {{"--absent", "-", "--forfeit", "-"}, "a second meaning"},
        {{"--where", "n"}, "COLUMN=VALUE"}};
    for (const auto& [words, reason] : calls) {
        expect_refusal("n,a1,b1\n1,r,p\n", words, reason, "classic", 2);
    }
}

}  // namespace
}  // namespace janken::test
