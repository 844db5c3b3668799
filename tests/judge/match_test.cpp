// `judge` with names, charts and rounds, and matches that go by points.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "janken/text/prose.hpp"
#include "support/files.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using nlohmann::json;
using testing::EndsWith;
using testing::FieldsAre;
using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Runs the words of a line that has no quotes.
Ran run_line(const std::string& line, const std::string& input = "") {
    std::istringstream words(line);
    return run_janken({std::istream_iterator<std::string>(words), {}}, input);
}

TEST(JudgeNames, TellWhoWon) {
    EXPECT_EQ(run_line("judge classic Ann=rock Bo=paper").out, "paper beats rock: Bo wins\n");
    EXPECT_EQ(run_line("judge classic Ann=rock scissors Cy=r").out,
              "rock beats scissors: Ann and Cy win\n");
    EXPECT_EQ(run_line("judge glico Ann=rock paper").out,
              "paper beats rock: player 2 wins (points: 0 for Ann, 6 for player 2)\n");
    EXPECT_EQ(json::parse(run_line("judge classic Ann=rock Bo=paper --format json").out),
              R"({"hands": ["rock", "paper"], "winners": [2], "players": ["Ann", "Bo"]})"_json);
    EXPECT_EQ(run_line("judge classic \x1b[1m=rock b=scissors").out,
              "rock beats scissors: \\x1b[1m wins\n");
    EXPECT_THAT(run_line("judge classic Ann=rock ann=paper"),
                FieldsAre(2, "", HasSubstr("two players are named `ann`")));
}

TEST(JudgeNames, OfTheSidesChooseThem) {
    EXPECT_EQ(run_line("judge stratego defender=marshal attacker=spy").out,
              "spy beats marshal: attacker wins\n");
}

TEST(JudgeNames, NeverSplitAHandsSpelling) {
    const std::string game = "rules: [ladder: ['a=b', 'a,b', a, b, '=']]";
    EXPECT_EQ(run_line("judge - a,b a=b", game).out, "a=b beats a,b: player 2 wins\n");
    EXPECT_EQ(run_line("judge - x== y=a,b", game).out, "a,b beats =: y wins\n");
    EXPECT_THAT(run_line("judge - a=b,b a,\"a,b\"", game).out,
                HasSubstr("1. a=b beats a: player 1 wins\n2. a,b beats b: player 2 wins\n"));
}

TEST(JudgeChart, SaysTheFilesOwnNumbers) {
    EXPECT_EQ(run_line("judge pokemon fire water").out,
              "fire against water: 0.5, and the defender wins\n");
    EXPECT_EQ(run_line("judge pokemon fire normal").out,
              "fire against normal: 1, and it is a draw\n");
    EXPECT_EQ(run_line("judge pokemon Ash=water Gary=fire").out,
              "water against fire: 2, and Ash wins\n");
    EXPECT_EQ(json::parse(run_line("judge pokemon ground flying --format json").out)["entry"], 0);
    const std::string rates = "hands: [a, b]\nchart: {a: [50%, 40%], b: [55%, 50%]}";
    EXPECT_EQ(run_line("judge - a b", rates).out, "a against b: 40% to 55%, and player 2 wins\n");
    EXPECT_FALSE(json::parse(run_line("judge glico r p --format json").out).contains("entry"));
}

TEST(JudgeChart, JoinsPartsWithASlash) {
    EXPECT_EQ(run_line("judge pokemon rock fire/flying").out,
              "rock against fire/flying: 4, and the attacker wins\n");
    EXPECT_EQ(run_line("judge pokemon ground FIRE/ひこう").out,
              "ground against fire/flying: 0, and the defender wins\n");
    EXPECT_THAT(run_line("judge pokemon A=rock,grass B=fire/flying,fire/flying").out,
                HasSubstr("2. grass against fire/flying: 0.25, and B wins\n"));
    EXPECT_THAT(run_line("show pokemon fire/flying").out,
                HasSubstr("Loses to 3: rock (4), water (2), electric (2)\n"));
    EXPECT_THAT(run_line("judge pokemon rock fire/flyng"),
                FieldsAre(1, "", HasSubstr("`flying`?")));
    EXPECT_THAT(run_line("judge classic rock rock/paper"), FieldsAre(1, "", HasSubstr("`combine")));
}

TEST(JudgeChart, CitesTheFactorsOfACompound) {
    const std::string game =
        "hands: [a, b, c]\nsides: [x, y]\neven: 1\ncombine: multiply\notherwise: 1\n"
        "compounds: {bc: [b, c]}\nwithout: [b]\nchart:\n  a:\n    b: 2\n    c: 3\n";
    EXPECT_THAT(run_line("judge - a bc --why", game).out,
                testing::AllOf(HasSubstr("a against bc: 6,"), HasSubstr("^ a against b: 2\n"),
                               HasSubstr("^ a against c: 3\n")));
    EXPECT_EQ(
        json::parse(run_line("judge - a c/b --why --format json", game).out)["why"][0]["factors"],
        R"([{"hands": ["a", "c"], "entry": 3, "file": "<stdin>", "line": 11, "column": 8},
                  {"hands": ["a", "b"], "entry": 2, "file": "<stdin>", "line": 10, "column": 8}])"_json);
}

TEST(JudgeMatch, TellsEachRoundAndTheWinner) {
    EXPECT_EQ(run_line("judge classic Ann=r,p,r,s Bo=p,r,s,r --best-of 3").out,
              "1. paper beats rock: Bo wins\n"
              "2. paper beats rock: Ann wins\n"
              "3. rock beats scissors: Ann wins\n"
              "Wins: 2 for Ann, 1 for Bo\n"
              "The match goes to Ann.\n\n"
              "After its end, and not counted:\n"
              "4. rock beats scissors: Bo wins\n");
    EXPECT_THAT(run_line("judge classic r p --best-of 3").out, EndsWith("is unfinished.\n"));
    EXPECT_THAT(run_line("judge classic r,p p,r --rounds 2").out, EndsWith("is drawn.\n"));
    EXPECT_THAT(run_line("judge classic r,p p,p").out,
                EndsWith("a draw\nWins: 0 for player 1, 1 for player 2\n"));
    EXPECT_THAT(
        run_line("judge classic 花子＝グー、パー 太郎＝チョキ，グー --first-to 2 --lang ja").out,
        EndsWith("花子が試合を制しました。\n"));
}

TEST(JudgeMatch, KeepsThePlayersNumbersInAnElimination) {
    EXPECT_EQ(run_line("judge classic s r,r r,p --eliminate").out,
              "1. rock beats scissors: players 2 and 3 win\n"
              "2. paper beats rock: player 3 wins\n"
              "Places: 1. player 3, 2. player 2, 3. player 1\n"
              "The match goes to player 3.\n");
}

TEST(JudgeMatch, NamesTheRoundOfAFault) {
    for (const auto& [line, fault] :
         {std::pair("classic Ann=r,p Bo=p", "round 2, Bo: a hand is missing"),
          {"classic Ann= Bo=p", "`Ann` has no hand"},
          {"classic r,rokc p,p", "round 2, player 1: `rokc` is not a hand"},
          {"stratego spy,bomb spy,spy", "round 2, player 1: `bomb` is not a hand of"},
          {"classic A=s,r B=r,r C=r,p --eliminate", "round 2: `A` has a hand, but is out"},
          {"classic r,r s --eliminate", "round 2: fewer than two players"}}) {
        EXPECT_THAT(run_line(std::string("judge ") + line), FieldsAre(1, "", HasSubstr(fault)));
    }
    for (const std::string options : {"--rematch", "--why", "--rounds 2 --first-to-points 2",
                                      "--first-to-points 0", "--first-to-points many"}) {
        EXPECT_EQ(run_line("judge classic r,p p,r " + options).status, 2) << options;
    }
}

TEST(JudgeMatch, HasTheResultThatScoreGives) {
    const TempFolder folder;
    std::mt19937 random(24);
    const Words rules{"",           "--best-of 3",           "--first-to 2 --rematch",
                      "--rounds 4", "--first-to-points 2.5", "--eliminate --rematch"};
    for (std::size_t trial = 0; trial < 36; ++trial) {
        const RandomGame game = random_game(random);
        std::array<Words, 2> hands;
        std::string log = "one,two,x,y\n";
        for (int round = 0; round < 6; ++round) {
            for (std::size_t seat = 0; seat < 2; ++seat) {
                const std::vector<HandId>& offered = game.hands.at(seat);
                hands.at(seat).push_back(game.names[index(offered[random() % offered.size()])]);
            }
            log += fmt::format("Ann,Bo,{},{}\n", hands[0].back(), hands[1].back());
        }
        const std::string call = fmt::format(
            "{} {} --format json", folder.write("g.yaml", game.yaml), rules[trial % rules.size()]);
        json judged = json::parse(run_line(fmt::format("judge {} Ann={} Bo={}", call,
                                                       join(hands[0], ","), join(hands[1], ",")))
                                      .out);
        const std::string score = "score " + call + " --hands 3,4 --players 1,2";
        std::istringstream lines(run_line(score + " --each", log).out);
        ASSERT_EQ(judged["each"].size(), 6U);
        for (const json& round : judged["each"]) {
            json scored;
            lines >> scored;
            for (const char* key :
                 {"winner", "winners", "match_score", "match_points", "match_winner"}) {
                ASSERT_EQ(round.value(key, json("none")), scored.value(key, json("none"))) << key;
            }
        }
        json summary = json::parse(run_line(score, log).out);
        for (json* answer : {&judged, &summary}) {
            answer->erase("each");
            answer->erase("logs");
            for (json& match : (*answer)["matches"]) {
                match.erase("id");
            }
        }
        ASSERT_EQ(judged, summary) << call << '\n' << game.yaml << log;
    }
}

// Ann wins more rounds, but with rock, which climbs 3 steps to the 6 of Bo's paper.
TEST(FirstToPoints, RefereesGlicoTo30) {
    const std::string rounds = "judge glico Ann=r,r,r,r,r,r,r,r,r,r,r Bo=s,s,s,s,s,s,p,p,p,p,p";
    EXPECT_THAT(run_line(rounds + " --first-to-points 30").out,
                EndsWith("Wins: 6 for Ann, 5 for Bo\nPoints: 18 for Ann, 30 for Bo\n"
                         "The match goes to Bo.\n"));
    EXPECT_THAT(run_line(rounds + " --first-to-points 31").out, EndsWith("unfinished.\n"));
}

TEST(FirstToPoints, NeedsALead) {
    const std::string game = "extends: classic\npoints: {draw: 5}";
    EXPECT_THAT(run_line("judge - r r --first-to-points 5", game).out, EndsWith("unfinished.\n"));
    EXPECT_THAT(run_line("judge - r,r r,p --first-to-points 5", game).out, EndsWith("player 2.\n"));
}

TEST(FirstToPoints, EndsAGameOfPlayWhereScoreDoes) {
    const TempFolder folder;
    const std::string generous = folder.write("g.yaml", "extends: glico\npoints: {draw: 30}");
    std::string typed;
    for (int round = 0; round < 100; ++round) {
        typed += round % 3 == 0 ? "paper\n" : "rock\n";
    }
    const Words games{"glico", "classic", generous};
    for (std::size_t seed = 0; seed < 9; ++seed) {
        const std::string call = games[seed % 3] + " --first-to-points 12";
        const std::string log = folder.path() / std::to_string(seed);
        const Ran played =
            run_line(fmt::format("play {} --seed {} --log {}", call, seed, log), typed);
        const json match =
            json::parse(run_line(fmt::format("score {} {} --format json", call, log)).out)
                .at("matches")
                .at(0);
        EXPECT_EQ(match.at("finished"), true);
        EXPECT_FALSE(match.contains("late_rounds"));
        EXPECT_THAT(played.out, EndsWith(match.at("winner") == 1 ? "You take the match.\n"
                                                                 : "computer takes the match.\n"));
    }
}

TEST(ShowHand, ListsItsResultsOnEachSide) {
    EXPECT_EQ(run_line("show glico ✊").out,
              "rock\n  Beats 1: scissors (3 to 0)\n  Loses to 1: paper (0 to 6)\n");
    EXPECT_THAT(run_line("show pokemon ghost").out,
                HasSubstr("ghost (defender)\n  Beats 4: normal (0), fighting (0), poison (0.5), "
                          "bug (0.5)\n  Loses to 2: ghost (2), dark (2)\n"));
    EXPECT_THAT(run_line("show - a", "rules: [cycle: [a, b, c, d]]"),
                FieldsAre(1, EndsWith("  Undecided with 1: c\n"), HasSubstr("gap")));
    EXPECT_THAT(run_line("show classic rokc"), FieldsAre(1, "", HasSubstr("`rock`?")));
    EXPECT_THAT(run_line("show classic svg"), FieldsAre(2, "", HasSubstr("`--format svg`?")));
    EXPECT_EQ(run_line("show classic rock --format svg").status, 2);
}

json expected_results(const RandomGame& game, std::size_t seat, HandId own) {
    json results{{"loses_to", Words{}}, {"draws_with", Words{}}, {"beats", Words{}}};
    for (const HandId opposed : game.hands.at(1 - seat)) {
        if (opposed == own && game.sides.empty()) {
            continue;
        }
        const Cell cell = (seat == 0 ? game.cells[index(own)][index(opposed)]
                                     : game.cells[index(opposed)][index(own)])
                              .value();
        const std::size_t place = loss_draw_win(seat == 0 ? cell.result : reversed(cell.result));
        const std::string& name = game.names[index(opposed)];
        results[std::array{"loses_to", "draws_with", "beats"}.at(place)].push_back(name);
        if (game.scoring == Scoring::chart) {
            results["entries"][name] = json::parse(to_string(cell.points[0]));
        }
    }
    return results;
}

TEST(ShowHand, AgreesWithTheCellsOfSeededGames) {
    std::mt19937 random(4);
    for (int trial = 0; trial < 40; ++trial) {
        const RandomGame game = random_game(random);
        const HandId hand = hand_id(random() % game.names.size());
        json expected = game.sides.empty() ? expected_results(game, 0, hand) : json();
        expected["hand"] = game.names[index(hand)];
        for (std::size_t seat = 0; seat < game.sides.size(); ++seat) {
            if (std::count(game.hands.at(seat).begin(), game.hands.at(seat).end(), hand) > 0) {
                expected["sides"].push_back(expected_results(game, seat, hand));
                expected["sides"].back()["name"] = game.sides[seat];
            }
        }
        const Ran ran = run_line("show - --format json " + game.names[index(hand)], game.yaml);
        ASSERT_EQ(json::parse(ran.out), expected) << game.yaml;
    }
}

}  // namespace
}  // namespace janken::test
