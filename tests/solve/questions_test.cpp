// A designer's questions: the best cover, a field, and pairs of types.
#include <bit>

#include <gmock/gmock.h>
#include <gmpxx.h>

#include "api/analyze.hpp"
#include "janken/text/quote.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The hands that some hands beat between them. Both sets are bits.
unsigned beaten_by(const Matchups& game, unsigned hands) {
    unsigned beaten = 0;
    for (const HandId a : game.hands_of(Seat::first)) {
        for (const HandId b : game.hands_of(Seat::second)) {
            if ((hands >> index(a) & 1U) != 0 && game.result(a, b) == Outcome::win) {
                beaten |= 1U << index(b);
            }
        }
    }
    return beaten;
}

unsigned bits_of(const std::vector<HandId>& hands) {
    unsigned bits = 0;
    for (const HandId hand : hands) {
        bits |= 1U << index(hand);
    }
    return bits;
}

void expect_best_cover(const Matchups& game, std::size_t count) {
    const unsigned playable = bits_of(game.hands_of(Seat::first));
    int most = 0;
    for (unsigned hands = 0; hands <= playable; ++hands) {
        if ((hands & ~playable) == 0 && std::size_t(std::popcount(hands)) == count) {
            most = std::max(most, std::popcount(beaten_by(game, hands)));
        }
    }
    const Cover cover = best_cover(game, count);
    const unsigned beaten = beaten_by(game, bits_of(cover.hands));
    EXPECT_TRUE(cover.proved);
    EXPECT_EQ(std::popcount(bits_of(cover.hands) & playable), count);
    EXPECT_EQ(cover.covered, most);
    EXPECT_EQ(std::popcount(beaten), most);
    EXPECT_EQ(bits_of(cover.missed), bits_of(game.hands_of(Seat::second)) & ~beaten);
}

TEST(BestCover, BeatsAsManyAsTheBestOfEveryChoice) {
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 60; ++round) {
        expect_best_cover(Matchups(random_relation(12, 0.5, random)), 1 + round % 4);
        const Matchups game = ruleset_of(random_game(random).yaml).matchups;
        expect_best_cover(game, 1 + random() % game.hands_of(Seat::first).size());
    }
}

TEST(BestCover, PastItsWorkGivesAWholeAnswerThatIsNotProved) {
    std::mt19937 random(2);
    const Matchups game(random_relation(60, 0.7, random));
    const Cover cover = best_cover(game, 5, 0);
    EXPECT_FALSE(cover.proved);
    EXPECT_EQ(cover.hands.size(), 5);
    EXPECT_GT(cover.covered, 30);
}

TEST(BestCover, OfFourPokemonTypesBeatsFourteen) {
    EXPECT_THAT(run_janken({"analyze", "pokemon", "--cover", "4"}).out,
                AllOf(HasSubstr("beat 14 of the 18 hands of defender"), HasSubstr("No other")));
    EXPECT_THAT(run_janken({"analyze", "classic", "--cover", "4"}).err,
                HasSubstr("--cover takes a number from 1 to 3"));
}

TEST(AgainstAField, IsTheWeightedMeanBestFirst) {
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        const RandomGame game = random_game(random);
        Field field;
        for (const HandId hand : game.hands[1]) {
            field.push_back({hand, Points{std::int64_t(1 + random() % 5'000'000)}});
        }
        const std::vector<HandValue> values = values_against(ruleset_of(game.yaml), field);
        ASSERT_EQ(values.size(), game.hands[0].size());
        for (const auto& [hand, value] : values) {
            mpq_class sum;
            mpq_class weights;
            for (const FieldEntry& entry : field) {
                const PointPair points = game.cells[index(hand)][index(entry.hand)].value().points;
                const Points gain =
                    game.scoring == Scoring::chart ? points[0] : points[0] - points[1];
                sum += mpq_class(double(entry.weight.millionths)) * double(gain.millionths);
                weights += double(entry.weight.millionths);
            }
            EXPECT_EQ(value.exact, mpq_class(sum / weights / 1'000'000).get_str());
        }
        EXPECT_TRUE(std::is_sorted(values.begin(), values.end(), [](const auto& a, const auto& b) {
            return a.value.value > b.value.value;
        }));
    }
}

TEST(AgainstAField, TakesAnySpellingAndScale) {
    for (const std::string field :
         {"rock=3,paper=1", "ROCK = 75%, paper = 25%,", "グー＝1.5，パー＝1/2,scissors=0"}) {
        EXPECT_THAT(run_janken({"analyze", "classic", "--against", field, "--format", "json"}).out,
                    HasSubstr(R"("against": [{"hand": "paper", "value": "3/4"}, )"
                              R"({"hand": "rock", "value": "-1/4"}, )"
                              R"({"hand": "scissors", "value": "-1/2"}])"))
            << field;
    }
    const Ruleset game = ruleset_of(R"(rules: [cycle: [a, "a,b", "c=d"]])");
    const Field field = read_field(game.hands, "a,b=2,c=d=3");
    ASSERT_EQ(field.size(), 2);
    EXPECT_EQ(game.hands[field[0].hand].name, "a,b");
    EXPECT_EQ(field[1].weight, whole_points(3));
    EXPECT_EQ(read_field(game.hands, "c=d,a")[1].weight, whole_points(1));
}

TEST(AgainstAField, RefusesWhatItCannotRead) {
    for (const auto& [field, status, words] :
         std::vector<std::tuple<std::string, int, std::string>>{
             {"citizen=1,slaev=2", 1, "--against: `slaev` is not a hand (did you mean `slave`?)"},
             {"emperor=1", 1, "`emperor` is not a hand of player 2"},
             {"slave=1,slave=2", 2, "named twice"},
             {"slave=-1", 2, "the weight of `slave` is `-1`"},
             {"slave=", 2, "the weight of `slave`"},
             {"slave=0", 2, "above 0"},
             {"slave=2,citizen", 2, "give every hand a weight"},
             {"slave=20%,citizen=80", 2, "every weight as a percentage"}}) {
        const Ran ran = run_janken({"analyze", "e-card", "--against", field});
        EXPECT_EQ(ran.status, status) << field;
        EXPECT_THAT(ran.err, HasSubstr(words));
    }
}

TEST(AnalyzePairs, OfPokemonTypesHaveTheirKnownFigures) {
    const Ruleset game = paired_game(builtin("pokemon"));
    const GameReport report = analyze(game, {.cover = 4, .against = "fire/flying"});
    EXPECT_EQ(game.matchups.hands_of(Seat::first).size(), 18);
    EXPECT_EQ(game.matchups.hands_of(Seat::second).size(), 171);
    EXPECT_NEAR(report.solution.value().points.value()[0].value, 0.9782, 0.00005);
    EXPECT_THAT(names_of(game.hands, report.cover.value().hands),
                testing::ElementsAre("ground", "rock", "ice", "fairy"));
    EXPECT_EQ(report.cover.value().covered, 150);
    EXPECT_TRUE(report.cover.value().proved);
    EXPECT_EQ(game.hands[report.against.value().at(0).hand].name, "rock");
    EXPECT_EQ(report.against.value().at(0).value.exact, "4");
}

TEST(AnalyzePairs, WithoutSidesAreForBothPlayersAndReplaceTheRoster) {
    const std::string game =
        "hands: [a, b, c]\ncombine: multiply\ncompounds: {own: [a, b]}\n"
        "chart: {a: [1, 2, 0.5], b: [0.5, 1, 2], c: [2, 0.5, 1]}";
    const Ran ran = run_janken({"analyze", "-", "--pairs", "--cycles", "3"}, game);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr(": 6 hands"), HasSubstr("a/b beats b/c (line"),
                               Not(HasSubstr("own "))));
}

TEST(AnalyzePairs, AreRefusedWithoutCombineAndPastTheLimit) {
    const auto refusal = [](const std::string& game) {
        const Ran ran = run_janken({"analyze", "-", "--pairs"}, game);
        EXPECT_EQ(ran.status, 1);
        return ran.err;
    };
    const std::string chart = "sides: [x, y]\neven: 1\ncombine: multiply\nchart: {h0: 2}\nhands: " +
                              yaml_list(numbered_names(64));
    EXPECT_THAT(refusal("extends: classic"), HasSubstr("combine"));
    EXPECT_THAT(refusal(chart), HasSubstr("--pairs needs a game in which every cell is decided"));
    EXPECT_THAT(refusal(chart + "\notherwise: 1"), AllOf(HasSubstr("2,080"), HasSubstr("2,048")));
}

TEST(AnalyzeCharts, SpeakInTheChartsOwnUnits) {
    const auto report_of = [](const std::string& rows) {
        return run_janken({"analyze", "-"},
                          "{sides: [row: [a, b], col: [c, d]], even: 0, chart: " + rows + "}")
            .out;
    };
    EXPECT_THAT(report_of("{a: [3, 1], b: [1, 3]}"), HasSubstr("best play averages 2, where 0 is"));
    EXPECT_THAT(report_of("{a: [1, -1], b: [-1, 1]}"), HasSubstr("Even: best play averages 0."));
    EXPECT_THAT(
        run_janken({"analyze", "pokemon"}).out,
        AllOf(HasSubstr("How much damage"), HasSubstr("one hit, with the sides as given"),
              HasSubstr("averages 1.045"), Not(HasSubstr("/3979")), Not(HasSubstr("point"))));
    EXPECT_THAT(run_janken({"analyze", "pokemon", "--all"}).out, HasSubstr("1131/3979"));
}

}  // namespace
}  // namespace janken::test
