// `balance` on charts, as a user calls it: the text that it writes, and its refusals.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "janken/text/quote.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

Ran balance_chart_text(const std::string& game, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"balance", "-"});
    return run_janken(options, game);
}

std::string chart_refusal(const std::string& game, const std::vector<std::string>& options = {},
                          int status = 1) {
    const Ran ran = balance_chart_text(game, options);
    EXPECT_EQ(ran.status, status);
    EXPECT_EQ(ran.out, "");
    return ran.err;
}

/// A ring with one weak win. The only answer of one step doubles c against a.
const std::string weak_ring =
    "hands: [a, b, c]\nchart:\n  a: [0, 2, 0]\n  b: [0, 0, 2]\n  c: [1, 0, 0]  # Weak.\n";

/// Odds of 4 to 1, which factors of 1/2 and 2 undo.
const std::string two_decks = "hands: [a, b]\nchart:\n  a: [50%, 80%]\n  b: [20%, 50%]\n";

TEST(BalanceChart, ChangesAnEntryWhereItStands) {
    const Ran ran = balance_chart_text(weak_ring);
    EXPECT_EQ(ran.out, replace_each(weak_ring, "[1,", "[2,"));
    EXPECT_EQ(ran.err, "~ c against a: 2 (was: 1)\n<stdin>: balanced: 1 entry changed in 1 step\n");
    EXPECT_THAT(balance_chart_text(weak_ring, {"--format", "json"}).out,
                HasSubstr(R"([{"hands": ["c", "a"], "old": 1, "new": 2}], "steps": 1, )"
                          R"("proved": true)"));
}

TEST(BalanceChart, CheckTellsWhetherEachGoalIsMet) {
    const auto status = [](const std::string& game, std::vector<std::string> options) {
        options.emplace_back("--check");
        return balance_chart_text(game, options).status;
    };
    // Best play is 2/5, 1/5 and 2/5.
    EXPECT_EQ(status(weak_ring, {}), 1);
    EXPECT_EQ(status(weak_ring, {"--goal", "all-played"}), 0);
    EXPECT_EQ(status(weak_ring, {"--least", "20%"}), 0);
    EXPECT_EQ(status(weak_ring, {"--least", "20.0001%"}), 1);
    const std::string ahead =
        "sides: [x: [a, b], y: [c, d]]\neven: 50%\nchart: {a: [70%, 50%], b: [50%, 70%]}";
    EXPECT_EQ(status(ahead, {}), 0);
    EXPECT_EQ(status(ahead, {"--per-hand"}), 1);
    EXPECT_EQ(status(balance_chart_text(ahead, {"--per-hand"}).out, {"--per-hand"}), 0);
}

TEST(BalanceChart, WritesInTheFilesOwnStyle) {
    const std::string head = "hands: [a, b, c]\notherwise: 0\nchart:\n  a: {b: 2}\n  b: {c: 2}\n";
    const std::vector<std::string> levels{"--levels", "1,2"};
    const std::string fill =
        "hands: [a, b, c]\notherwise: 1\nchart:\n  a: {b: ２, c: 0}\n"
        "  b: {c: ２, a: 0}\n";
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {head + "  c: {a: '1'}\n", head + "  c: {a: 2}\n"},
             {fill + "  c: {b: 0}  # x\n", fill + "  c: {b: 0, a: ２}  # x\n"},
             {fill + "  c:\n    b: 0  # x\n", fill + "  c:\n    b: 0  # x\n    a: ２\n"},
             {head + "  c: {a: &x 1, c: *x}\n", head + "  c: {a: &x 2, c: 1}\n"},
             {"hands: [a, b, c]\nchart: {a: [0.0, 2.0, 0.0], b: [0.0, 0.0, 2.0], c: [1.0, 0.0, "
              "0.0]}",
              "hands: [a, b, c]\nchart: {a: [0.0, 2.0, 0.0], b: [0.0, 0.0, 2.0], c: [2.0, 0.0, "
              "0.0]}"},
         }) {
        EXPECT_EQ(balance_chart_text(before, levels).out, after);
    }
    const std::string times = replace_each(weak_ring, "2", "2x");
    EXPECT_EQ(balance_chart_text(times).out, replace_each(times, "[1,", "[2x,"));
    const std::string windows = "\uFEFF" + replace_each(weak_ring, "\n", "\r\n");
    EXPECT_EQ(balance_chart_text(windows).out, replace_each(windows, "[1,", "[2,"));
    EXPECT_EQ(balance_chart_text(R"({"hands": ["a", "b"], "chart": {"a": {"b": "80%"}, )"
                                 R"("b": {"a": "20%"}}, "otherwise": "50%"})",
                                 {"--per-hand"})
                  .out,
              R"({"hands": ["a", "b"], "chart": {"a": {"b": "50%"}, "b": {"a": "50%"}}, )"
              R"("otherwise": "50%"})");
}

TEST(BalanceChart, GivesACellItsOwnEntryWhereAWiderOneCoversIt) {
    const std::string head =
        "hands: [a, b, c]\ntiers: {t: [a, c]}\notherwise: 0\nchart:\n"
        "  a: {b: 2}\n";
    EXPECT_EQ(balance_chart_text(head + "  b: {c: 2}\n  c: {t: 1}\n", {"--levels", "1,2"}).out,
              head + "  b: {c: 2}\n  c: {t: 1, a: 2}\n");
    EXPECT_EQ(balance_chart_text(head + "  b: {c: 3}\n  c: 1\n", {"--levels", "1,2"}).out,
              head + "  b: {c: 3}\n  c: {a: 2, b: 1, c: 1}\n");
}

TEST(BalanceChart, WritesInheritedEntriesIntoTheChildUnlessItKeepsItsParent) {
    const TempFolder folder;
    folder.write("base.yaml", weak_ring);
    EXPECT_EQ(run_janken({"balance", folder.write("child.yaml", "extends: base.yaml\n")}).out,
              "extends: base.yaml\nchart:\n  c: {a: 2}\n");
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {"extends: base.yaml\nchart:  # x\n", "extends: base.yaml\nchart: {c: {a: 2}}  # x\n"},
             {"extends: base.yaml\nchart:\n  c:\n", "extends: base.yaml\nchart:\n  c: {a: 2}\n"},
             {"{\n  \"extends\": \"base.yaml\"\n}",
              "{\n  \"extends\": \"base.yaml\",\n  \"chart\": {\"c\": {\"a\": 2}}\n}"}}) {
        EXPECT_EQ(run_janken({"balance", folder.write("child.yaml", before)}).out, after);
    }
    const std::string kept =
        folder.write("kept.yaml", "extends: base.yaml\nexpect: [keeps-parent]\n");
    EXPECT_THAT(run_janken({"balance", kept}).err,
                AllOf(HasSubstr("no entry may move"), HasSubstr("kept.yaml:2:10")));
    EXPECT_THAT(run_janken({"balance", kept, "--per-hand", "--write"}).err,
                AllOf(HasSubstr("breaks an expectation"), HasSubstr("kept.yaml:2:10")));
    EXPECT_EQ(read_text(kept), "extends: base.yaml\nexpect: [keeps-parent]\n");
}

TEST(BalanceChart, KeepsExpectedResultsAndMovesMirroredEntriesTogether) {
    const std::string rates =
        "hands: [a, b, c]\nchart:\n  a: [5, 6, 5]\n  b: [4, 5, 5]\n  c: [5, 5, 5]\n";
    EXPECT_THAT(balance_chart_text(rates).err, EndsWith("2 entries changed in 1 step\n"));
    const std::string ring =
        "hands: [a, b, c]\nchart:\n  a: [5, 6, 4]\n  b: [4, 5, 6]\n  c: [6, 4, 5]\n";
    for (const std::string expect : {"expect: [beats: {a: b}]", "expect: [cyclic]",
                                     "expect: [decisive]", "expect: [beats: {c: a}]"}) {
        EXPECT_EQ(balance_chart_text(rates + expect).out, ring + expect);
    }
    EXPECT_EQ(balance_chart_text(rates, {"--no-draws"}).out, ring);
    EXPECT_EQ(balance_chart_text(rates, {"--goal", "all-played", "--no-draws"}).out, ring);
}

TEST(BalanceChart, IgnoresCompoundsAndSaysSo) {
    const std::string roster = "combine: multiply\ncompounds: {ab: [a, b]}\n";
    const Ran ran = balance_chart_text(weak_ring + roster);
    EXPECT_EQ(ran.out, replace_each(weak_ring, "[1,", "[2,") + roster);
    EXPECT_THAT(ran.err, HasSubstr("note: 1 compound is ignored"));
    EXPECT_THAT(chart_refusal(weak_ring + "combine: multiply\ncompounds: {ab: [a, b], bc: [b, c]}\n"
                                          "without: [a, b, c]"),
                HasSubstr("ignores compounds"));
    // Three parts leave two places for each entry.
    const std::string triple = weak_ring + "combine: multiply\ncompounds: {all: [a, b, c]}";
    EXPECT_THAT(balance_chart_text(replace_each(triple, "[1,", "[1.1,"), {"--per-hand"}).out,
                HasSubstr("a: [0, 1.64, 0]"));  // The cube root of 2 * 2 * 1.1.
}

TEST(BalancePerHand, GivesTheFactorsByHandOrBySide) {
    const Ran ran = balance_chart_text(two_decks, {"--per-hand"});
    EXPECT_EQ(ran.out, "hands: [a, b]\nchart:\n  a: [50%, 50%]\n  b: [50%, 50%]\n");
    EXPECT_THAT(ran.err, HasSubstr("odds of winning.\n  hand  factor\n  a      0.500\n"
                                   "  b      2.000\n"));
    const auto json_of = [](const std::string& game) {
        return nlohmann::json::parse(
            balance_chart_text(game, {"--per-hand", "--format", "json"}).out);
    };
    EXPECT_NEAR(json_of(two_decks)["factors"]["b"], 2, 1e-9);
    EXPECT_EQ(json_of(ran.out)["factors"]["b"], 1);
    const nlohmann::json sided =
        json_of("sides: [x: [a, b], y: [c, d]]\neven: 0\nchart: {a: [3, 1], b: [5, -1]}");
    EXPECT_EQ(sided["method"], "add");
    EXPECT_NEAR(sided["sides"][0]["factors"]["a"], -2, 1e-9);
    EXPECT_NEAR(sided["sides"][1]["factors"]["c"], 2, 1e-9);
}

TEST(BalancePerHand, NoEntryAboveZeroIsRoundedToZero) {
    // The exact answer has 0.00000032 for both small entries.
    const Ran ran = balance_chart_text(
        "sides: [x: [a, b], y: [c, d]]\neven: 0.5\nchart: {a: [10, 0.000001], b: [0.000001, 1]}",
        {"--per-hand"});
    EXPECT_THAT(ran.out, EndsWith("{a: [0.999999, 0.000001], b: [0.000001, 0.999999]}"));
}

TEST(BalanceChartRefuses, WithTheCauseAndChangesNothing) {
    EXPECT_THAT(
        chart_refusal("hands: [a, b, c]\nchart: {a: [5, 10, 10], b: [0, 5, 6], c: [0, 4, 5]}",
                      {"--per-hand"}),
        HasSubstr("a would stay too strong"));
    // Factors can bring this one ever nearer, and never there.
    EXPECT_THAT(
        chart_refusal("sides: [x: [a, b], y: [c, d]]\neven: 1\nchart: {a: [2, 2], b: [0, 2]}",
                      {"--per-hand"}),
        HasSubstr("no factors balance this chart"));
    EXPECT_THAT(chart_refusal(two_decks + "expect: [beats: {a: b}]", {"--per-hand"}),
                HasSubstr("breaks an expectation: expected that a beats b"));
    EXPECT_THAT(chart_refusal("hands: [a, b, c, d]\notherwise: 0\n"
                              "chart: {a: [1, 2, 3, 4], b: [5, 6, 7, 8], c: {d: 9}}"),
                AllOf(HasSubstr("--per-hand"), HasSubstr("--levels")));
    EXPECT_THAT(chart_refusal(two_decks, {"--levels", "20%,80%"}),
                HasSubstr("cannot be balanced with the levels 20% and 80%"));
    EXPECT_THAT(chart_refusal(weak_ring + "expect: [beats: {b: a}]", {"--levels", "1,2"}),
                HasSubstr("`a` against `b` cannot have the result that it must"));
    EXPECT_THAT(chart_refusal(weak_ring, {"--least", "34%"}), HasSubstr("at most 1/3"));
    EXPECT_THAT(chart_refusal("hands: [a, b]\nchart: {a: {b: 1}}"), HasSubstr("`otherwise`"));
    EXPECT_THAT(chart_refusal(weak_ring + "expect: [constant-sum]"), HasSubstr("constant sum"));
}

TEST(BalanceChartRefuses, OptionsThatDoNotFit) {
    for (const std::vector<std::string>& options :
         std::vector<std::vector<std::string>>{{"--levels", "1"},
                                               {"--levels", "1,,2"},
                                               {"--levels", "1/3,1"},
                                               {"--least", "5"},
                                               {"--least", "1%", "--goal", "balanced"},
                                               {"--per-hand", "--levels", "1,2"},
                                               {"--per-hand", "--goal", "all-played"},
                                               {"--per-hand", "--no-draws"}}) {
        EXPECT_THAT(chart_refusal(weak_ring, options, 2), HasSubstr(options[0]));
    }
    EXPECT_THAT(chart_refusal("extends: classic", {"--per-hand"}, 2),
                HasSubstr("goes with a chart"));
}

}  // namespace
}  // namespace janken::test
