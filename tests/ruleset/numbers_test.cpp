// Exact numbers, points and charts.
#include <algorithm>

#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

/// "3:0" for the first player's points and the second's.
std::string points_at(std::string_view yaml, const char* first, const char* second) {
    const Ruleset game = ruleset_of(yaml);
    const Cell cell = game.matchups.cell(find_hand(game.hands, first).value(),
                                         find_hand(game.hands, second).value());
    return to_string(cell.points[0]) + ':' + to_string(cell.points[1]);
}

TEST(Numbers, AreExactInEverySpelling) {
    using Parsed = std::variant<Points, NumberFault>;
    for (const auto& [text, parsed] : std::initializer_list<std::pair<const char*, Parsed>>{
             {"3", Points{3'000'000}},
             {"-0.25", Points{-250'000}},
             {"+.5", Points{500'000}},
             {"1/2", Points{500'000}},
             {"½", Points{500'000}},
             {"62%", Points{620'000}},
             {"６２．５％", Points{625'000}},
             {"1e-6", Points{1}},
             {"0.1000000000000000000000000000000", Points{100'000}},
             {"-1000000000", Points{-1'000'000'000'000'000}},
             {"1/3", NumberFault::too_precise},
             {"0.0000001", NumberFault::too_precise},
             {"1e-999999999999", NumberFault::too_precise},
             {"1000000000.000001", NumberFault::too_large},
             {"1e999999999999", NumberFault::too_large},
             {"1/0", NumberFault::divides_by_zero},
             {"1½", NumberFault::not_a_number},
             {"1,5", NumberFault::not_a_number},
             {".nan", NumberFault::not_a_number},
             {"0x10", NumberFault::not_a_number},
             {"", NumberFault::not_a_number},
         }) {
        EXPECT_TRUE(parse_points(text) == parsed) << text;
    }
    EXPECT_TRUE(parse_points("2/3", Rounding::nearest) == Parsed(Points{666'667}));
}

TEST(Numbers, TotalsNeverOverflow) {
    PointTotal total;
    total.add(Points{999'999'999'999'999}, 10'000'000'000'000'000'000U);
    EXPECT_EQ(to_string(total), "9999999999999990000000000000");
}

TEST(Points, TheNarrowestEntryWinsInAnyOrder) {
    std::vector<std::string> entries{"2", "{commoners: 3}", "{rock: 4}", "{rock: {slave: 5}}"};
    do {
        const std::string game = "extends: emperor-slave\npoints: {win: [" + entries[0] + ", " +
                                 entries[1] + ", " + entries[2] + ", " + entries[3] + "]}";
        EXPECT_EQ(points_at(game, "slave", "emperor") + ' ' + points_at(game, "paper", "rock") +
                      ' ' + points_at(game, "rock", "scissors") + ' ' +
                      points_at(game, "slave", "rock"),
                  "2:0 3:0 4:0 0:5");
    } while (std::next_permutation(entries.begin(), entries.end()));
}

TEST(Points, EntriesThatCrossMustAgreeOrYieldToANarrowerOne) {
    const std::string game = "extends: emperor-slave\npoints:\n  win: [{rock: 4}, {commoners: ";
    EXPECT_THAT(errors_of(game + "{slave: 5}}]"), ElementsAre("contradiction 3:40"));
    EXPECT_THAT(errors_of(game + "{slave: 4}}, 7]"), IsEmpty());
    EXPECT_EQ(points_at(game + "{slave: 5}}, {rock: {slave: 6}}]", "rock", "slave"), "6:0");
    // They cross only where rock loses.
    EXPECT_THAT(errors_of(game + "{paper: 5}}]"), IsEmpty());
}

TEST(Points, AddAlwaysToTheResultAndNeverChangeIt) {
    const std::string game =
        "extends: classic\npoints: {always: {rock: -1}, win: {rock: 0}, loss: 1/2}";
    EXPECT_EQ(points_at(game, "rock", "scissors"), "-1:0.5");
    EXPECT_EQ(table_of(game), three_cycle);
}

TEST(Points, AChildReplacesItsParentsAndItsNewHandsFallUnderThem) {
    const std::string child =
        "extends: glico\nhands: [well]\nrules: [beats: {well: [rock, scissors], paper: well}]\n";
    EXPECT_EQ(points_at(child, "paper", "well"), "6:0");
    EXPECT_EQ(points_at(child, "well", "rock"), "1:0");
    EXPECT_EQ(points_at(child + "points: {win: 2}", "paper", "well"), "2:0");
    EXPECT_EQ(points_at(child + "points: {win: {paper: {rock: 9}}}", "paper", "well"), "6:0");
}

TEST(Points, ReplacingTheEntryThatSettledTwoOthersLeavesNoContradiction) {
    const Files files{.read = [](const std::filesystem::path& path) -> std::string {
        return path == "old.yaml"
                   ? "extends: emperor-slave\npoints: {win: [{rock: 4}, {commoners: {slave: 5}}, "
                     "{rock: {slave: 6}}]}"
                   : "extends: old.yaml\npoints: {win: {commoners: {slave: 7}}}";
    }};
    const Ruleset game =
        load_bytes("extends: new.yaml", "c.yaml", {.files = files}).ruleset.value();
    const auto earned_by_rock = [&](const char* opponent) {
        return game.matchups
            .cell(find_hand(game.hands, "rock").value(), find_hand(game.hands, opponent).value())
            .points[0];
    };
    EXPECT_EQ(earned_by_rock("slave"), whole_points(7));
    EXPECT_EQ(earned_by_rock("scissors"), whole_points(4));
}

TEST(Charts, WhoeverHasMorePointsWins) {
    const std::string game =
        "hands: [fire, water, grass]\notherwise: 1\nchart:\n  fire: {grass: 2, water: 1/2}\n"
        "  grass: [1/2, 2, 1/2]\n";
    EXPECT_EQ(table_of(game), "DLW/WDL/LWD");
    EXPECT_EQ(points_at(game, "water", "grass"), "1:2");
}

TEST(Charts, WithSidesTheSecondGetsTheRest) {
    const std::string game =
        "sides: [us: [a, b], them: [y, x]]\neven: 50%\nchart: {a: [30%, 50%], b: 60%}";
    EXPECT_EQ(table_of(game), "..LD/..WW/..../....");
    EXPECT_EQ(points_at(game, "a", "y"), "0.3:0.7");
}

TEST(Charts, TheDiagonalIsAnEntryLikeAnyOther) {
    const Loaded loaded = check("chart: {a: {b: 6}, b: {a: 4, b: 5}}");
    EXPECT_THAT(loaded.diagnostics.at(0).pairs, ElementsAre(Pair("a", "a")));
    EXPECT_EQ(loaded.diagnostics[0].fix.back().text, "\notherwise: 5");
}

TEST(Charts, AListNeedsColumnsThatNoSortingOfKeysCanMove) {
    EXPECT_THAT(errors_of("hands: {a: , b: }\nchart: {a: [1, 2], b: [0, 1]}"),
                ElementsAre("bad-value 2:12"));
    EXPECT_THAT(
        errors_of(
            "hands: {a: , b: }\nsides: [p, q: [b, a]]\neven: 1\nchart: {a: [1, 2], b: [0, 1]}"),
        IsEmpty());
}

TEST(Charts, AChildReplacesCellsAndFillsOnlyTheMissing) {
    const std::string child = "extends: undercut\nhands: [six]\nchart: {1: {2: 0}}\notherwise: 6";
    EXPECT_EQ(points_at(child, "1", "2"), "0:0");
    EXPECT_EQ(points_at(child, "2", "3"), "5:0");
    EXPECT_EQ(points_at(child, "2", "six"), "6:6");
    EXPECT_EQ(points_at("extends: undercut\nsides: [p, q]\neven: 2", "2", "3"), "5:-1");
}

TEST(Charts, ASingleEntryWinsOverWiderOnesThatCrossThere) {
    const std::string game =
        "hands: [a, b, c]\ntiers: {ab: [a, b], bc: [b, c]}\notherwise: 0\n"
        "chart:\n  ab: {a: 1}\n  bc: {a: 2}\n";
    EXPECT_THAT(errors_of(game), ElementsAre("contradiction 6:11"));
    EXPECT_EQ(points_at(game + "  b: {a: 3}", "b", "a"), "3:0");
    EXPECT_EQ(points_at(game + "  b: {a: 3}", "c", "a"), "2:0");
}

TEST(Charts, TwoEntriesForOneCellMustBeEqual) {
    const std::string game =
        "hands: {a: {aliases: [x, y]}, b: }\notherwise: 0\nchart:\n  a: {b: 1}\n";
    EXPECT_THAT(errors_of(game + "  x: {b: 1}"), IsEmpty());
    const Loaded loaded = check(game + "  x: {b: 2}\n  y: {b: 3}");
    EXPECT_THAT(errors_of(loaded), ElementsAre("contradiction 5:10", "contradiction 6:10"));
    EXPECT_EQ(describe(loaded.diagnostics.at(1).notes.at(0).place), "test.yaml:4:10");
}

TEST(Charts, EachCellKnowsTheFileAndThePlaceOfItsEntry) {
    LoadOptions options;
    options.files.read = [](const std::filesystem::path&) -> std::string {
        return "hands: [a, b]\nchart:\n  a: [1, 2]\n  b: 3\n";
    };
    const Ruleset game = load_bytes("extends: p.yaml\nhands: [c]\nchart: {a: {a: 4}}\notherwise: 5",
                                    "c.yaml", options)
                             .ruleset.value();
    const auto place = [&](std::size_t a, std::size_t b) {
        return describe(place_of_cell(game, hand_id(a), hand_id(b)));
    };
    EXPECT_EQ(place(0, 0), "c.yaml:3:16");
    EXPECT_EQ(place(0, 1), "p.yaml:3:10");
    EXPECT_EQ(place(1, 0), "p.yaml:4:6");
    EXPECT_EQ(place(1, 2), "c.yaml:4:1");
}

TEST(Charts, ConstantSumNamesTheCellsThatDiffer) {
    const Loaded loaded = check(
        "hands: [a, b, c]\nchart: {a: [5, 6, 3], b: [4, 5, 7], c: [7, 4, 5]}\nexpect: "
        "[constant-sum]");
    EXPECT_THAT(loaded.diagnostics.at(0).pairs, ElementsAre(Pair("b", "c")));
}

TEST(Charts, StrengthGoesByTheDifferenceInPoints) {
    // By results this is a plain cycle, but its wins are not equal.
    const std::string game =
        "hands: [a, b, c]\nchart: {a: [5, 9, 4], b: [1, 5, 6], c: [6, 4, 5]}\n";
    EXPECT_THAT(codes_of(game + "expect: [cyclic]"), IsEmpty());
    EXPECT_THAT(codes_of(game + "expect: [balanced]"), ElementsAre("expectation-failed"));
    EXPECT_THAT(codes_of("extends: classic\npoints: {always: {rock: -5}}"),
                ::testing::IsSupersetOf({"useless-hand", "dominated-hand"}));
}

TEST(Warnings, ANumberAsAVerbIsSaidWhereverTheGameIsUsed) {
    LoadOptions options;
    options.files.read = [](const std::filesystem::path&) -> std::string {
        return "rules: [beats: {a: {b: 50%}, b: c, c: a}]";
    };
    const Loaded child = load_bytes("extends: p.yaml", "c.yaml", options);
    EXPECT_EQ(child.diagnostics.at(0).code, Code::number_as_verb);
    EXPECT_EQ(verb_for(child.ruleset.value(), hand_id(0), hand_id(1)), "50%");
}

}  // namespace
}  // namespace janken::test
