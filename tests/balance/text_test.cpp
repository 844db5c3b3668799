// The answer is the designer's own file.
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "api/balance.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/quote.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string balanced_text(std::string_view text, const BalanceRequest& request = {}) {
    const Balanced balanced = balance(text, "game.yaml", request);
    return balanced.refusal ? worded(balanced.refusal->cause, plain_option) : balanced.bytes;
}

// In each, a beats b and b beats c by expectation, so the one answer is that c beats a.
const std::vector<std::pair<std::string, std::string>> before_and_after = {
    {"rules:\n- beats: {a: b, b: c}  # Why.\n  # More.\n\n# Next.\nexpect: [beats: {a: b, b: c}]",
     "rules:\n- beats: {a: b, b: c}  # Why.\n  # More.\n- beats: {c: a}\n\n# Next.\n"
     "expect: [beats: {a: b, b: c}]"},
    {"---\n  rules:\n      - ladder: [a, b, c]\n  expect: [beats: {a: b, b: c}]\n...\n",
     "---\n  rules:\n      - ladder: [a, b, c]\n  overrides:\n      - beats: {c: a}\n"
     "  expect: [beats: {a: b, b: c}]\n...\n"},
    {"{rules: [beats: {a: b, b: c}], expect: [beats: {a: b, b: c}]} # End.",
     "{rules: [beats: {a: b, b: c}, {beats: {c: a}}], expect: [beats: {a: b, b: c}]} # End."},
    {"rules: [\n  beats: {a: b},  # One.\n  beats: {b: c}  # Two.\n]\nexpect: [beats: {a: b, b: "
     "c}]",
     "rules: [\n  beats: {a: b},  # One.\n  beats: {b: c},  # Two.\n  {beats: {c: a}}\n]\n"
     "expect: [beats: {a: b, b: c}]"},
    {"{\n \"rules\": [{\"ladder\": [\"a\", \"b\", \"c\"]}],\n"
     " \"expect\": [{\"beats\": {\"a\": \"b\", \"b\": \"c\"}}]\n}\n",
     "{\n \"rules\": [{\"ladder\": [\"a\", \"b\", \"c\"]}],\n"
     " \"expect\": [{\"beats\": {\"a\": \"b\", \"b\": \"c\"}}],\n"
     " \"overrides\": [{\"beats\": {\"c\": \"a\"}}]\n}\n"},
    {"hands: [a, b, c]\nrules:  # None yet.\nexpect: [beats: {a: b, b: c}]\n",
     "hands: [a, b, c]\nrules:  # None yet.\n  - beats:\n      a: b\n      b: c\n      c: a\n"
     "expect: [beats: {a: b, b: c}]\n"},
    {"rules: &story\n  - beats: {a: b, b: c}\nexpect: *story\n",
     "rules: &story\n  - beats: {a: b, b: c}\noverrides:\n  - beats: {c: a}\nexpect: *story\n"},
    {"rules：\n　－　beats：｛a：b，b：c｝\nexpect: [beats: {a: b, b: c}]\n",
     "rules：\n　－　beats：｛a：b，b：c｝\n　- beats: {c: a}\nexpect: [beats: {a: b, b: c}]\n"},
    // The blank lines after a text marked `+` are part of it.
    {"expect: [beats: {a: b, b: c}]\nhands: [a, b, c]\ndescription: |+\n  x\n\n",
     "expect: [beats: {a: b, b: c}]\nhands: [a, b, c]\ndescription: |+\n  x\n\n"
     "rules:\n  - beats:\n      a: b\n      b: c\n      c: a\n"},
    // Balancing removes the overrides that contradict its answer.
    {"rules: [cycle: [a, b, c]]\noverrides:\n  # Why.\n  - beats: {a: {c: \"x #y\"}}  # So.\n"
     "expect: [beats: {a: b, b: c}]\n",
     "rules: [cycle: [a, b, c]]\n  # Why.\n  # So.\nexpect: [beats: {a: b, b: c}]\n"},
    {"overrides:\n  - beats:\n      a:\n        c: cuts  # Gone.\n        b: bites\n      b: c\n"
     "expect: [beats: {a: b, b: c}]\nhands: [a, b, c]\n",
     "overrides:\n  - beats:\n      a:\n        # Gone.\n        b: bites\n      b: c\n"
     "expect: [beats: {a: b, b: c}]\nhands: [a, b, c]\nrules:\n  - beats: {c: a}\n"},
    {"hands: [a, b, c]\noverrides:\n- beats:\n    a:\n      c: >-  # Long.\n        hits # 1\n     "
     " b: x\n"
     "rules: [beats: {b: c}]\nexpect: [beats: {a: b, b: c}]\n",
     "hands: [a, b, c]\noverrides:\n- beats:\n    a:\n      # Long.\n      b: x\n"
     "rules: [beats: {b: c}, {beats: {c: a}}]\nexpect: [beats: {a: b, b: c}]\n"},
    {"rules: [ladder: [a, b, c]]\noverrides: [beats: {a: c}, beats: {a: [c, b], b: c}]\n"
     "expect: [beats: {a: b, b: c}]\n",
     "rules: [ladder: [a, b, c]]\noverrides: [beats: {a: [b], b: c}, {beats: {c: a}}]\n"
     "expect: [beats: {a: b, b: c}]\n"},
};

TEST(BalancedText, ChangesOnlyWhatItMust) {
    for (const auto& [before, after] : before_and_after) {
        EXPECT_EQ(balanced_text(before), after);
        EXPECT_EQ(balanced_text(after), after);
    }
}

TEST(BalancedText, KeepsLineEndsEncodingsAndMarks) {
    const auto& [before, after] = before_and_after.at(7);
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            const auto ends = [&](const std::string& text) {
                return replace_each(text, "\n", line_end);
            };
            const std::string top = ends("\uFEFF# 🦊\n");
            EXPECT_EQ(balanced_text(encode(top + ends(before), encoding)),
                      encode(top + ends(after), encoding));
        }
    }
    EXPECT_EQ(encode("a🦊", "UTF-16BE"), std::string("\0a\xD8\x3E\xDD\x8A", 6));
    EXPECT_EQ(balance(encode(before, "UTF-16LE"), "game.yaml").text, after);
}

TEST(BalancedText, AnAliasKeepsItsMeaningWhenItsAnchorChanges) {
    EXPECT_THAT(balanced_text("hands: [a, b, c]\noverrides:\n  - beats: {a: &rest [b, c], b: c}\n"
                              "tiers: {rest: *rest}\nexpect: [beats: {a: b, b: c}]\n"),
                AllOf(HasSubstr("{a: &rest [b], b: c}"), HasSubstr("tiers: {rest: [b, c]}")));
    EXPECT_THAT(balanced_text("hands: &all [a, b, c]\ntiers: {rest: &rest [b, c], all: *all}\n"
                              "overrides:\n  - beats: {a: *rest, b: c}\n"
                              "expect: [beats: {a: b, b: c}]\n"),
                AllOf(HasSubstr("{rest: &rest [b, c], all: *all}"), HasSubstr("{a: [b], b: c}")));
    EXPECT_THAT(balanced_text("hands: [a, b, c]\noverrides:\n  - beats: {a: &last c}\n"
                              "expect: [beats: {a: b, b: *last}]\n"),
                HasSubstr("expect: [beats: {a: b, b: c}]"));
}

TEST(BalancedText, AnOverrideOfManyPairsKeepsTheOthersAndTheirVerbs) {
    const Ruleset game = ruleset_of(
        balanced_text("hands: [a, b, c]\ntiers: {rest: [b, c]}\nrules: [cycle: [c, b, a]]\n"
                      "overrides: [beats: {a: {rest: bites}}, ladder: [b, c]]\n"
                      "expect: [beats: {a: b, b: c}]"));
    EXPECT_EQ(describe_pair(game, hand_id(0), hand_id(1)), "a bites b");
    EXPECT_EQ(describe_pair(game, hand_id(0), hand_id(2)), "c beats a");
}

TEST(BalancedText, ListsTheHandsWhereTheChangeNeedsThem) {
    EXPECT_THAT(
        balanced_text("rules: [cycle: [a, b, c, d, e]]\notherwise: draw\n", {.no_draws = true}),
        HasSubstr("\nhands: [a, b, c, d, e]\n"));
    EXPECT_THAT(balanced_text("rules: [beats: {a: b}]\ntiers: {rest: [d, c]}\n"
                              "overrides: [draws: {d: [a, b, c], b: c}]\n"),
                HasSubstr("hands: [a, b, d, c]"));
    EXPECT_THAT(balanced_text("rules: [cycle: [a, b, c, d, e]]\n"), Not(HasSubstr("hands")));
}

TEST(BalancedText, MeetsTheRulesUnderExpectWithTheirVerbs) {
    const Balanced balanced =
        balance("rules: [cycle: [a, b, c]]\nexpect: [beats: {b: {a: bites}}]", "game.yaml");
    EXPECT_EQ(balanced.steps, 6);
    EXPECT_EQ(balanced.changes.at(0).words, "b bites a");
    const Ruleset game =
        ruleset_of(balanced_text("hands: [a, b]\nexpect: [draws: {b: {a: shakes hands with}}]"));
    EXPECT_EQ(describe_pair(game, hand_id(0), hand_id(1)), "b shakes hands with a");
}

TEST(BalancedText, NamesStayText) {
    const std::vector<std::string> names = awkward_names();
    const Ruleset game = ruleset_of(balanced_text("hands: " + yaml_list(names)));
    EXPECT_EQ(names_of(game.hands), names);
    EXPECT_TRUE(is_balanced(game.matchups));
}

/// Every pair is an override, in a random style, and every line has a comment.
std::string scattered_overrides(const Relation& game, std::mt19937& random, std::size_t& comments) {
    const auto end = [&] { return fmt::format("  # c{}.\n", comments++); };
    std::string text = "hands: " + yaml_list(numbered_names(game.size())) + "\noverrides:" + end();
    for (const HandId a : game.hands()) {
        const auto style = random() % 5;
        std::string opponents;
        for (const HandId b : game.hands()) {
            const std::string name = fmt::format("h{}", index(b));
            if (game.beats(a, b) && style < 2) {
                opponents += "        " + (style == 0 ? "- " + name : name + ": 'a #verb'") + end();
            } else if (game.beats(a, b)) {
                opponents += fmt::format("{}&n{}x{} {}", opponents.empty() ? "" : ", ", index(a),
                                         index(b), name);
                opponents += style == 3 ? end() + "      " : "";
            }
        }
        if (!opponents.empty()) {
            text += style < 2 ? "  - beats:" + end() + fmt::format("      h{}:", index(a))
                              : fmt::format("  - beats: {{h{}: [{}]}}", index(a), opponents);
            text += end() + (style < 2 ? opponents : "");
        }
    }
    return text;
}

TEST(BalancedText, EveryCommentSurvivesEditsOfOverridesInAnyStyle) {
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 80; ++round) {
        std::size_t comments = 0;
        const std::string before =
            scattered_overrides(random_relation(3 + round % 6, 0, random), random, comments);
        SCOPED_TRACE(before);
        const std::string after = balanced_text(before);
        EXPECT_TRUE(is_balanced(ruleset_of(after).matchups)) << after;
        for (std::size_t i = 0; i < comments; ++i) {
            const std::string comment = fmt::format("# c{}.\n", i);
            EXPECT_EQ(after.find(comment) == std::string::npos,
                      before.find(comment) == std::string::npos);
        }
    }
}

}  // namespace
}  // namespace janken::test
