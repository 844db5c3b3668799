// A syntax error hides no fault elsewhere in the file, and invents none.
#include <random>

#include "janken/load/builtins.hpp"
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;

TEST(Recovery, FaultsBeforeAndAfterASyntaxErrorAreReported) {
    EXPECT_THAT(errors_of("nmae: x\n"
                          "hands: [fox, hen, viper]\n"
                          "rules:\n"
                          "  - beats: {fox: hne}\n"
                          "  - cycle: [fox, hen, viper\n"
                          "  - beats: {hen: viper}\n"
                          "  - beats: viper: fox\n"
                          "  - beats: {viper: hen}\n"),
                ElementsAre("unknown-key 1:1", "unknown-hand 4:18", "syntax 5:12", "syntax 7:17",
                            "contradiction 8:20"));
}

TEST(Recovery, PlacesAfterWideCharactersStayTrue) {
    const Loaded loaded =
        check("name: \"三すくみ\nhands: [グー, パー]\nrules:\n  - ladder: [グー, 🦎]");
    EXPECT_THAT(errors_of(loaded), ElementsAre("syntax 1:7", "unknown-hand 4:18"));
    for (const Diagnostic& found : loaded.diagnostics) {
        EXPECT_EQ(found.place.source, loaded.source);
    }
}

TEST(Recovery, ABrokenTitleHidesNoGap) {
    EXPECT_THAT(codes_of("name: \"x\nhands: [a, b, c]\nrules:\n  - beats: {a: [b, c]}\n"),
                ElementsAre("syntax", "gap"));
}

TEST(Recovery, WhatWasBlankedIsNotMissed) {
    for (const char* yaml : {
             "hands: [a, b, c]\nrules:\n  - beats: {a: b}\n  - beats: {b: c, c: a\n",
             "hands:\n  a: {aliases: [x}\n  b:\nrules:\n  - ladder: [x, b]\n",
             "hands:\n  a: {aliases: [x}\nrules:\n  - ladder: [x, b]\n",
             "hands: [a, b]\ntiers:\n  t: [a, b\nrules:\n  - ladder: t\n",
             "extends: \"classic\noverrides:\n  - beats: {rock: paper}\n",
             "hands: &all [a, b, c\nrules:\n  - cycle: *all\n",
             "name: x\n hands: [a, b]\nrules:\n  - ladder: [a, b]\notherwise: draw\n",
             "hands: [a, b, c]\nrules\n  - cycle: [a, b, c]\n",
             "hands: [\na,\nb\nrules:\n  - ladder: [a, b]\n",
             "rules:\n\t- ladder: [a, b]\n\t- ladder: [b, c]\n\t- ladder: [a, c]\n",
             "```yaml\nextends: classic\n```\n",
             "extends: classic\n---\nextends: well\n",
             "{\"hands\": [\"a\", \"b\"]\n\"rules\": []}\n",
         }) {
        EXPECT_THAT(codes_of(yaml), ElementsAre("syntax")) << yaml;
    }
}

TEST(Recovery, NamesUsesAndCellsAreKnownSoFar) {
    const Loaded loaded = check("hands: [a, b, c]\nrules:\n  - beats: {b: a}\n  - beats: {b: [c\n");
    ASSERT_TRUE(loaded.draft);
    EXPECT_THAT(names_of(loaded.draft->hands), ElementsAre("a", "b", "c"));
    EXPECT_EQ(describe(loaded.draft->hands[hand_id(1)].place), "test.yaml:1:12");
    EXPECT_EQ(loaded.draft->matchups.result(hand_id(1), hand_id(0)), Outcome::win);
    EXPECT_FALSE(is_decided(*loaded.draft, hand_id(1), hand_id(2)));
    std::string used;
    for (const Use& use : loaded.uses) {
        used += text_of(*loaded.source, use.span);
    }
    EXPECT_EQ(used, "abcba");
}

TEST(Recovery, GivesUpAfterTenErrors) {
    std::string yaml = "rules:\n";
    for (int rule = 0; rule < 50; ++rule) {
        yaml += "  - beats: a: b\n";
    }
    EXPECT_EQ(codes_of(yaml), std::vector<std::string>(10, "syntax"));
}

TEST(Recovery, ABuiltinThatLacksOneBracketGetsOnlySyntaxErrors) {
    std::mt19937 random(1);
    for (const std::string& name : builtin_names()) {
        const std::string text(*builtin_text(name));
        for (int trial = 0; trial < 12; ++trial) {
            const std::size_t at = text.find_first_of("]}", random() % text.size());
            if (at == std::string::npos) {
                continue;
            }
            const std::string broken = std::string(text).erase(at, 1);
            EXPECT_THAT(codes_of(broken), Each("syntax")) << broken;
        }
    }
}

}  // namespace
}  // namespace janken::test
