// Sides, `as` and `mirror-winner`, and the other keys that say more than who beats whom.
#include <algorithm>

#include "janken/janken.hpp"
#include "ruleset/loading.hpp"
#include "support/random_games.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

constexpr std::string_view two_sides = "hands: [a, b, c]\nsides: [att, def]\n";

std::string with_sides(const std::string& rest) {
    return std::string(two_sides) + rest;
}

TEST(RandomGames, HaveTheCellsThatTheyWereWrittenFrom) {
    std::mt19937 random(11);
    for (int round = 0; round < 400; ++round) {
        const RandomGame game = random_game(random);
        SCOPED_TRACE(game.yaml);
        const Matchups matchups = ruleset_of(game.yaml).matchups;
        ASSERT_EQ(matchups.hands_of(Seat::second), game.hands[1]);
        for (const HandId a : matchups.hands()) {
            for (const HandId b : matchups.hands()) {
                const std::optional<Cell>& cell = game.cells[index(a)][index(b)];
                ASSERT_EQ(matchups.can_meet(a, b), cell.has_value());
                ASSERT_TRUE(!cell || matchups.cell(a, b) == *cell) << index(a) << ' ' << index(b);
            }
        }
    }
}

TEST(Sides, ARuleClaimsBothCellsUnlessItHasAs) {
    EXPECT_EQ(table_of(with_sides("rules: [cycle: [a, b, c]]")), "DWL/LDW/WLD");
    EXPECT_EQ(table_of(with_sides("rules: [{cycle: [a, b, c], as: att}]\notherwise: draw")),
              "DWD/DDW/WDD");
    EXPECT_EQ(table_of(with_sides("rules: [{cycle: [a, b, c], as: def}]\notherwise: draw")),
              "DDL/LDD/DLD");
    EXPECT_EQ(
        table_of(with_sides("rules: [ladder: [a, b, c]]\noverrides: [{draws: {c: a}, as: def}]")),
        "DWD/LDW/LLD");
}

TEST(Sides, AHandAgainstItself) {
    const std::string ladder = with_sides("mirror-winner: def\ntiers: {all: [a, b, c]}\nrules:\n");
    EXPECT_EQ(table_of(ladder + "- ladder: all"), "LWW/LLW/LLL");
    EXPECT_EQ(table_of(ladder + "- {beats: {all: all}, as: att}"), "LWW/WLW/WWL");
    EXPECT_EQ(
        table_of(ladder + "- ladder: all\n- {beats: {a: a}, as: att}\n- {draws: {b: b}, as: def}"),
        "WWW/LDW/LLL");
    EXPECT_THAT(errors_of(ladder + "- ladder: all\n- beats: {a: a}"),
                ElementsAre("beats-itself 7:14"));
    EXPECT_THAT(errors_of(ladder + "- ladder: all\nexpect: [draws: {a: a}]"),
                ElementsAre("expectation-failed 7:21"));
}

TEST(Sides, GapsAndContradictionsGoCellByCell) {
    const Loaded gap =
        check(with_sides("rules: [ladder: [a, c], ladder: [b, c], {beats: {a: b}, as: att}]"));
    EXPECT_THAT(gap.diagnostics.at(0).pairs, ElementsAre(Pair("b", "a")));
    const Loaded clash = check(with_sides("rules: [ladder: [a, b, c], {beats: {c: a}, as: att}]"));
    EXPECT_EQ(clash.diagnostics.at(0).code, Code::contradiction);
    EXPECT_THAT(clash.diagnostics.at(0).pairs, ElementsAre(Pair("c", "a")));
}

TEST(Sides, AChildAddsSidesAndHands) {
    EXPECT_EQ(table_of("extends: classic\nsides: [x: [rock, paper], y]"), "DWL/.../WLD");
    const std::string king = "extends: e-card\nhands: [king]\nsides: [emperor: king, slave: []]\n";
    EXPECT_THAT(check(king).diagnostics.at(0).pairs,
                ElementsAre(Pair("king", "citizen"), Pair("king", "slave")));
    EXPECT_EQ(table_of(king + "rules: [beats: {king: [slave, citizen]}]"), ".WL./.DW./..../.WW.");
    EXPECT_THAT(errors_of("extends: e-card\nhands: [king]"), ElementsAre("hand-without-side 2:9"));
    EXPECT_THAT(errors_of("extends: e-card\nsides: [slave, emperor]"),
                ElementsAre("unknown-side 2:9"));
    EXPECT_EQ(table_of("extends: e-card\nmirror-winner: slave"), ".WL/.LW/...");
}

TEST(Sides, PropertiesOfOneListOfHandsAreErrors) {
    const std::string game = with_sides("rules: [cycle: [a, b, c]]\nexpect: ");
    for (const char* property : {"[balanced]", "[cyclic]", "[acyclic]"}) {
        EXPECT_THAT(errors_of(game + property), ElementsAre("bad-value 4:10"));
    }
    EXPECT_THAT(errors_of(game + "[decisive, {beats: {a: b}, as: def}]"), IsEmpty());
}

TEST(Draws, AListOrATierDrawsWithinItself) {
    const std::string game = "tiers: {low: [b, c]}\nrules:\n- beats: {a: low}\n";
    EXPECT_EQ(table_of(game + "- draws: low"), "DDL/DDL/WWD");
    EXPECT_EQ(table_of(game + "- draws: [c, b]"), "DDL/DDL/WWD");
    EXPECT_THAT(errors_of(game + "- draws: [b]"), ElementsAre("bad-value 4:11"));
}

TEST(Draws, AVerbKeepsItsSubject) {
    const Ruleset game = ruleset_of(
        "hands: [tank, mine, trap, jeep]\ntiers: {bombs: [mine, trap]}\notherwise: draw\n"
        "rules: [draws: {bombs: {tank: blows up with}, jeep: {mine: stalls on}}]");
    EXPECT_EQ(describe_pair(game, hand_id(0), hand_id(2)), "trap blows up with tank");
    EXPECT_EQ(describe_pair(game, hand_id(2), hand_id(0)), "trap blows up with tank");
    EXPECT_EQ(describe_pair(game, hand_id(1), hand_id(3)), "jeep stalls on mine");
}

TEST(Allow, ForSomeHandsLeavesTheOthersReported) {
    const std::string game =
        "rules: [cycle: [a, b, c], beats: {a: [x, y], b: [x, y], c: [x, y]}, draws: [x, y]]\n"
        "allow: [dominated-hand, twin-hands, useless-hand: ";
    EXPECT_THAT(codes_of(game + "[x, y]]"), IsEmpty());
    EXPECT_EQ(check(game + "x]").diagnostics.at(0).message, "nothing loses to y");
    EXPECT_THAT(codes_of(game + "[x, y, a]]"), ElementsAre("unused-allow"));
    EXPECT_THAT(codes_of(game + "[x, y], unused-tier: x]"), ElementsAre("bad-value"));
}

TEST(Extends, DataAndTranslationsAreInherited) {
    LoadOptions options{.warnings = Warnings::all};
    options.files.read = [](const std::filesystem::path&) -> std::string {
        return "hands: {a: {data: {cost: 3, tags: [x, no]}}, b: , c: }\n"
               "rules: [beats: {a: {b: cuts}, b: c, c: a}]\n"
               "translations: {JA: {name: 親, verbs: {Cuts: 切る}}}";
    };
    const Loaded child =
        load_bytes("extends: p.yaml\nhands: {a: {data: {cost: 04}}}", "c.yaml", options);
    const Data& data = child.ruleset.value().hands.list[0].data;
    EXPECT_THAT(data.keys, ElementsAre("cost", "tags"));
    EXPECT_EQ(data.items[0].text, "04");
    EXPECT_EQ(data.items[1].items.at(1).text, "no");
    EXPECT_THAT(child.ruleset->translations.at("ja").verbs, ElementsAre(Pair("cuts", "切る")));
    EXPECT_EQ(child.ruleset->translations.at("ja").name, "");
}

TEST(Extends, KeepsParentSeesResultsNumbersAndLostCells) {
    const std::string child = "extends: classic\nexpect: [keeps-parent]\n";
    EXPECT_THAT(errors_of(child + "hands: [x]\notherwise: draw\nsides: [p, q]"), IsEmpty());
    EXPECT_THAT(errors_of(child + "overrides: [beats: {rock: {scissors: blunts}}]"), IsEmpty());
    for (const char* change : {"overrides: [draws: [rock, paper]]", "points: {win: {rock: 2}}",
                               "sides: [p, q]\nmirror-winner: q", "sides: [p: rock, q]"}) {
        EXPECT_THAT(errors_of(child + change), ElementsAre("expectation-failed 2:10")) << change;
    }
    EXPECT_THAT(errors_of("rules: [cycle: [a, b, c]]\nexpect: [keeps-parent]"),
                ElementsAre("bad-value 2:10"));
}

TEST(Contradictions, ARepeatedLoserIsOnePair) {
    EXPECT_EQ(
        check("rules: [cycle: [a, b, c], beats: {b: [a, a, a]}]").diagnostics.at(0).pair_count, 1);
}

TEST(Library, KnowsSidesAndPoints) {
    const Game game = load("e-card").game.value();
    const HandId emperor = game.find("emperor").value();
    const HandId slave = game.find("slave").value();
    EXPECT_EQ(game.sides().at(1).name, "slave");
    EXPECT_THAT(game.sides().at(1).hands, ElementsAre(slave, game.find("citizen")));
    EXPECT_THAT(game.points(emperor, slave), ElementsAre(0, 5));
    EXPECT_FALSE(game.can_meet(slave, emperor));
    std::array<Outcome, 1> outcomes{};
    EXPECT_THROW(game.judge(slave, emperor), std::invalid_argument);
    EXPECT_THROW(game.judge(std::array{slave}, std::array{emperor}, outcomes),
                 std::invalid_argument);
    EXPECT_THROW(game.points(slave, slave), std::invalid_argument);
    EXPECT_THROW(game.winners(std::array{slave, emperor}), std::invalid_argument);
    EXPECT_THROW(load("undercut").game->winners(std::array{slave, slave, slave}),
                 std::invalid_argument);
}

TEST(Library, NotesAreNoProblems) {
    const LoadResult loaded = load_text("rules: [cycle: [火、水, 木]]");
    EXPECT_THAT(loaded.problems, IsEmpty());
    EXPECT_THAT(to_string(loaded.game.value().notes().at(0)),
                ::testing::StartsWith("<text>:1:18: note[mixed-commas]"));
}

}  // namespace
}  // namespace janken::test
