// Charts and sides.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "import/importing.hpp"
#include "janken/text/prose.hpp"
#include "support/random_games.hpp"

namespace janken::test {
namespace {

using testing::HasSubstr;

/// What the import says of a cell: "first's points:second's", or "-" if it does not exist.
std::string points_in(const Ran& ran, std::string_view first, std::string_view second) {
    const Ruleset ruleset = ruleset_of(ran.out);
    const HandId a = find_hand(ruleset.hands, first).value();
    const HandId b = find_hand(ruleset.hands, second).value();
    const PointPair points = ruleset.matchups.cell(a, b).points;
    return ruleset.matchups.can_meet(a, b) ? to_string(points[0]) + ':' + to_string(points[1])
                                           : "-";
}

TEST(ImportCharts, EveryShapeOfNumbersGivesOneChart) {
    const std::string chart =
        "hands: [owl, elk, yak]\n\nchart:\n  owl: [5, 6, 2.5]\n  elk: [4, 5, 7]\n  yak: [7.5, 3, "
        "5]\n";
    for (const char* source : {
             ",owl,elk,yak\nowl,5.0,6,2.5\nelk,4,5,7\nyak,7.5,3,5\n",
             ";owl;elk;yak;Total\nowl;-;6;2,5;8,5\nelk;4;-;7;11\nyak;7,5;3;-;10,5\n",
             ",owl,elk,yak\nowl,5-5,6-4,2.5-7.5\nelk,4-6,5-5,7–3\nyak,7.5:2.5,3-7,5-5\n",
             ",owl,elk,yak\nowl,,6-4,2.5-7.5\nelk,,,7-3\nyak,,,\n",
             "owl,5,6,2.5\nelk,4,5,7\nyak,7.5,3,5\n",
             "owl,elk,yak\n5,6,2.5\n4,5,7\n7.5,3,5\n",
             "a,b,score\nowl,elk,6-4\nelk,yak,7-3\nyak,owl,7.5-2.5\n",
             "{owl: {elk: 6, yak: 2.5}, elk: {owl: 4, yak: 7}, yak: {owl: 7.5, elk: 3}}",
             "Defender \\ Attacker,owl,elk,yak\nowl,5,4,7.5\nelk,6,5,3\nyak,2.5,7,5\n",
         }) {
        const Ran ran = run_import(source, {"--chart"});
        EXPECT_EQ(ran.out, chart) << source << ran.err;
    }
    const std::string half = ",owl,elk,yak\nowl,,6,2.5\nelk,,,7\nyak,,,\n";
    expect_refusal(half, {"--chart"}, 2, "--even 5 ");
    EXPECT_EQ(run_import(half, {"--chart", "--even", "5"}).out, chart);
    EXPECT_EQ(run_import("a,b,x,y\nowl,elk,6,4\nelk,yak,7,3\nyak,owl,7.5,2.5\n",
                         {"--chart", "--columns", "a,b,x,y"})
                  .out,
              chart);
    EXPECT_EQ(run_import("owl,5,4,7.5\nelk,6,5,3\nyak,2.5,7,5\n", {"--chart", "--reverse"}).out,
              chart);
}

TEST(ImportCharts, SaysWhatBecomesOfTheNumbers) {
    const std::string thirds = ",a,b\na,1/2,2/3\nb,0.33333333,½\n";
    const Ran ran = run_import(thirds, {"--chart"});
    EXPECT_EQ(points_in(ran, "a", "b"), "0.666667:0.333333");
    EXPECT_THAT(ran.err, HasSubstr("rounded 2 numbers to six places, such as `2/3` on line 2"));
    EXPECT_THAT(run_import(thirds, {"--larger-wins"}).err,
                HasSubstr("sizes of the numbers are lost"));
    EXPECT_THAT(run_import(",a,b\na,50%,62.5%\nb,37.5%,50%\n", {"--chart"}).out,
                HasSubstr("a: [50%, 62.5%]"));
    EXPECT_EQ(points_in(run_import(",a,b\na,,2x\nb,,½\n", {"--chart", "--blank", "1"}), "b", "a"),
              "1:2");
}

TEST(ImportCharts, LargerWinsTakesAnySizeAndPrecision) {
    for (const char* source : {",a,b\na,0,3e12\nb,2e12,0\n", ",a,b\na,0,2e-9\nb,1e-9,0\n"}) {
        EXPECT_EQ(imported_wins(source, {"--larger-wins"}), Facts{"a beats b"});
    }
}

TEST(ImportCharts, RefusesNumbersThatItCannotKeep) {
    expect_refusal(",a,b\na,0,3e12\nb,1,0\n", {"--chart"}, 1, "`3e12` is too large");
    expect_refusal(",a,b\na,1,1½\nb,1,1\n", {"--chart"}, 1, "`1½` is not a plain number");
    expect_refusal(",a,b\na,5-5,6-4\nb,5-5,5-5\n", {"--chart"}, 1, "two numbers against");
    expect_refusal("a,b,1\na,b,2\nb,a,3\n", {"--larger-wins"}, 1, "two numbers against");
    expect_refusal(",a,b,c\na,,2,1\nb,1,,1\nc,1,1,\n", {"--chart"}, 2, "--blank 1");
    expect_refusal(",a,b\na,1,2\nb,3,4\n", {"--chart", "--even", "1"}, 2, "--even needs --sides");

    expect_refusal("a beats b\n", {"--chart"}, 2, "--chart does not apply");
    for (const char* option : {"--chart", "--larger-wins"}) {
        expect_refusal(",owl,elk\nowl,50,45\nelk,55%,50\n", {option}, 1, "the scales are mixed");
    }
}

TEST(ImportCharts, AHandMayHaveTheNameOfATotal) {
    EXPECT_EQ(
        points_in(run_import(",aim,score,duck\naim,0,1,2\nscore,3,4,5\nduck,6,7,8\n", {"--chart"}),
                  "score", "duck"),
        "5:7");
    expect_refusal(",aim,duck,score\naim,0,1,9\nduck,3,4,0\nscore,6,7,8\n", {"--chart"}, 2,
                   "a hand or a total");
}

TEST(ImportSides, ARectangleIsToldWhatItNeeds) {
    const std::string shots =
        "kicker \\ keeper,dive,stay,jump\nlow,30%,90%,95%\nhigh,80%,70%,50%\n";
    expect_refusal(shots, {"--chart"}, 2, "--sides kicker,keeper");
    expect_refusal(shots, {"--chart", "--sides", "kicker,keeper"}, 2, "--even 50%");
    const Ran ran = run_import(shots, {"--chart", "--sides", "kicker,keeper", "--even", "50%"});
    EXPECT_EQ(points_in(ran, "low", "dive"), "0.3:0.7");
    EXPECT_EQ(points_in(ran, "dive", "low"), "-");
    EXPECT_EQ(
        points_in(run_import(shots, {"--larger-wins", "--sides", "kicker,keeper", "--even", "50%"}),
                  "low", "dive"),
        "0:1");
    expect_refusal(",x,y\na,6-4,7-4\n", {"--chart", "--sides", "p,q", "--even", "5"}, 1,
                   "`7-4` does not add up");
}

TEST(ImportSides, AWideTableIsNotSquare) {
    std::string table = "," + join(numbered_names(171), ",");
    for (std::size_t row = 0; row < 18; ++row) {
        table += fmt::format("\nh{}", row);
        for (std::size_t column = 0; column < 171; ++column) {
            table += fmt::format(",{}", row * column % 3);
        }
    }
    expect_refusal(table, {"--larger-wins"}, 2, "of 18 rows and 171 columns");

    EXPECT_EQ(
        points_in(run_import(table, {"--chart", "--sides", "a,b", "--even", "1"}), "h2", "h169"),
        "2:0");
}

TEST(ImportSides, ResultsInWordsMayDependOnWhoAttacks) {
    const std::string matrix = "attacker \\ defender,king,spy,wall\nking,W,W,L\nspy,W,D,L\n";
    expect_refusal(matrix, {}, 2, "--sides attacker,defender");
    for (const std::string& source : {
             matrix,
             std::string("defender \\ attacker,king,spy\nking,W,W\nspy,W,D\nwall,L,L\n"),
             std::string(
                 "a,b,result\nking,king,W\nking,spy,W\nking,wall,L\nspy,king,W\nspy,wall,L\n"),
             std::string("{king: {king: W, spy: W, wall: L}, spy: {king: W, wall: L}}"),
         }) {
        const Ran ran = run_import(source, {"--sides", "attacker,defender"});
        ASSERT_EQ(ran.status, 0) << source << ran.err;
        EXPECT_EQ(points_in(ran, "king", "spy") + points_in(ran, "spy", "king") +
                      points_in(ran, "king", "king") + points_in(ran, "spy", "spy") +
                      points_in(ran, "spy", "wall") + points_in(ran, "wall", "spy"),
                  "1:01:01:00:00:1-");
    }
    expect_refusal(",x,y\na,W,\nb,L,D\n", {"--sides", "p,q"}, 1, "undecided: a and y");
}

TEST(ImportSides, RandomGamesComeBackThroughShow) {
    std::mt19937 random(4);
    for (int round = 0; round < 120; ++round) {
        const RandomGame game = random_game(random);
        if (game.scoring == Scoring::points) {
            continue;
        }
        std::vector<std::string> options;
        if (game.scoring == Scoring::chart) {
            options.emplace_back("--chart");
        }
        if (!game.sides.empty()) {
            options.push_back("--sides=" + join(game.sides, ","));
        }
        if (const auto even = ruleset_of(game.yaml).even) {
            options.push_back("--even=" + to_string(*even));
        }
        const std::string table =
            run_janken({"show", "-", "--format", round % 2 == 0 ? "csv" : "markdown"}, game.yaml)
                .out;
        const Ran ran = run_import(table, options);
        ASSERT_EQ(ran.status, 0) << table << ran.err;
        const Ruleset back = ruleset_of(ran.out);
        ASSERT_EQ(back.hands.size(), game.names.size()) << table;
        for (std::size_t a = 0; a < game.names.size(); ++a) {
            for (std::size_t b = 0; b < game.names.size(); ++b) {
                const HandId first = find_hand(back.hands, game.names[a]).value();
                const HandId second = find_hand(back.hands, game.names[b]).value();
                EXPECT_EQ(back.matchups.can_meet(first, second)
                              ? std::optional(back.matchups.cell(first, second))
                              : std::nullopt,
                          game.cells[a][b])
                    << table << ran.out;
            }
        }
    }
}

TEST(ImportSides, NoColumnIsDroppedBecauseItsCellsCannotBeRead) {
    expect_refusal("a \\ d,wall,ghost,tent\nsword,0.5,immune,2\nbow,1,immune,1\n",
                   {"--sides", "a,d", "--chart", "--even", "1"}, 1, "`immune`");
    expect_refusal("a \\ d,spy,bomb\nspy,draw,boom\nscout,win,boom\n", {"--sides", "a,d"}, 1,
                   "`boom`");
}

TEST(ImportSides, NamesMayLookLikeResults) {
    const std::vector<std::string> options{"--sides", "row,column", "--chart", "--even", "0"};
    const std::string rows = "\nT,3,-1\nB,-2,4\n";
    EXPECT_EQ(points_in(run_import("move,L,R" + rows, options), "B", "L"), "-2:2");
    expect_refusal("move,1,2" + rows, options, 2, "in its first cell");
    EXPECT_EQ(points_in(run_import(",1,2" + rows, options), "T", "2"), "-1:1");
    EXPECT_EQ(points_in(run_import("move,1,2\n1,2,-3\n2,-3,4\n", options), "2", "2"), "4:-4");
    expect_refusal("move,1,2,3\nU,3,1,0\nM,2,4,5\n", options, 2, "in its first cell");
    expect_refusal(",m,r\nL,wni,win\nT,draw,win\n", {"--sides", "a,b"}, 1, "`wni`");
    expect_refusal(",q,r,s\nL,oops,draw,win\nW,draw,draw,lose\nT,win,draw,win\nD,lose,draw,win\n",
                   {"--sides", "a,b"}, 1, "`oops`");
    expect_refusal("move,L,R\nU,win,lose\nM,lose,win\n", {"--sides", "row,column"}, 2,
                   "in its first cell");
}

TEST(ImportSides, ARowWithATypoIsNoHeader) {
    for (const std::string header : {",m,r", "move,m,r", "m,r", "A title\n,m,r"}) {
        expect_refusal(header + "\nU,wni,lose\nB,lose,win\n", {"--sides", "a,b"}, 1, "`wni`");
        expect_refusal(header + "\nU,inf,1\nM,?3,2\nB,2,4\n",
                       {"--sides", "a,b", "--chart", "--even", "0"}, 1, "`inf`");
    }
    expect_refusal(",m\nU,wni\nB,lose\n", {"--sides", "a,b"}, 1, "`wni`");
    EXPECT_THAT(run_import("Results, May\nmove,m,r\nU,win,draw\n", {"--sides", "a,b"}).out,
                HasSubstr("b: [m, r]"));
}

TEST(ImportSides, AreSuggestedForMatchingPennies) {
    EXPECT_THAT(run_import(",heads,tails\nheads,1,-1\ntails,-1,1\n", {"--chart"}).err,
                HasSubstr("for two sides, give --sides"));
}

TEST(ImportSides, ACornerThatTurnsTheTableMustNameTheSides) {
    const std::string rows = ",sword,bow\nsword,draw,win\nbow,lose,draw\n";
    expect_refusal("Defender \\ Attacker" + rows, {"--sides", "first,second"}, 2, "--transpose");
    EXPECT_EQ(imported_wins("second \\ first" + rows, {"--sides", "first,second"}),
              Facts{"bow beats sword"});
}

}  // namespace
}  // namespace janken::test
