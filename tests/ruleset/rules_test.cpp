// What each part of the format means. The tables are worked out by hand.
#include <filesystem>

#include "janken/text/quote.hpp"
#include "ruleset/loading.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;
using ::testing::StartsWith;

std::string plain_cycle(std::size_t size) {
    return "rules:\n  - cycle: " + yaml_list(numbered_names(size)) + "\n";
}

TEST(Rules, Cycles) {
    EXPECT_EQ(table_of("rules: [cycle: [a, b, c, A]]"), three_cycle);
    EXPECT_EQ(table_of("rules: [{cycle: [a, b, c, d, e], reach: 2}]"),
              "DWWLL/LDWWL/LLDWW/WLLDW/WWLLD");
    EXPECT_EQ(table_of("rules: [{cycle: [a, b, c, d, e], steps: [1, -2]}]"),
              "DWLWL/LDWLW/WLDWL/LWLDW/WLWLD");
    EXPECT_EQ(table_of("{rules: [{cycle: [a, b, c, d], reach: half}], otherwise: draw}"),
              "DWDL/LDWD/DLDW/WDLD");
}

TEST(Rules, LaddersAndUpsets) {
    EXPECT_EQ(table_of("rules: [{ladder: [a, b, c], upset: No}]"), "DWW/LDW/LLD");
    EXPECT_EQ(table_of("rules: [{ladder: [a, b, c, d], upset: YES}]"), "DWWL/LDWW/LLDW/WLLD");
}

TEST(Rules, TiersNestOverlapAndStandForTheirHands) {
    EXPECT_EQ(
        table_of("hands: [a, b, c, d]\ntiers: {top: [a, mid], mid: [b, c], all: [top, b, d]}\n"
                 "rules: [ladder: top, draws: {mid: mid}, beats: {d: top}]\n"),
        "DWWL/LDDL/LDDL/WWWD");
}

TEST(Rules, HandsComeInOrderOfFirstUse) {
    EXPECT_THAT(
        names_of(ruleset_of("rules: [ladder: [Z, t], ladder: t]\ntiers: {t: [y, x]}").hands),
        ElementsAre("Z", "y", "x"));
}

TEST(Rules, TheFirstVerbStandsUnlessOverridden) {
    const std::string rules =
        "rules: [cycle: [a, b, c], beats: {a: {b: cuts}}, beats: {a: {b: bends}}]\n";
    const auto sentence = [&](const std::string& more) {
        return describe_pair(ruleset_of(rules + more), hand_id(0), hand_id(1));
    };
    EXPECT_EQ(sentence(""), "a cuts b");
    EXPECT_EQ(sentence("overrides: [beats: {a: b}]"), "a cuts b");
    EXPECT_EQ(sentence("overrides: [beats: {b: a}]"), "b beats a");
    EXPECT_EQ(sentence("overrides: [beats: {a: {b: melts}}]"), "a melts b");
    EXPECT_EQ(sentence("overrides: [draws: {a: b}]"), "a draws with b");
}

TEST(Rules, AnOverrideExcusesNoContradiction) {
    EXPECT_THAT(errors_of("rules: [beats: {a: b, b: a}]\noverrides: [beats: {a: b}]"),
                ElementsAre("contradiction 1:26"));
    EXPECT_THAT(errors_of("rules: [beats: {a: b}]\noverrides: [beats: {a: b}, draws: {a: b}]"),
                ElementsAre("contradiction 2:39"));
}

TEST(Rules, PlainCyclesLeaveTheGapsThatTheCopiedFormulaHides) {
    const std::vector<std::size_t> gaps{2, 5, 9, 14, 20};
    for (std::size_t size = 4; size <= 8; ++size) {
        const Loaded loaded = check(plain_cycle(size));
        ASSERT_THAT(errors_of(loaded), ElementsAre("gap 2:5"));
        EXPECT_EQ(loaded.diagnostics[0].pairs.size(), gaps[size - 4]);
    }
    EXPECT_THAT(errors_of(plain_cycle(2)), ElementsAre("contradiction 2:5"));
    const Diagnostic many = check(plain_cycle(101)).diagnostics.at(0);
    EXPECT_EQ(many.pair_count, 5050 - 101);
    EXPECT_EQ(many.pairs.size(), 1000);
}

TEST(Rules, FaultsOfOtherJudges) {
    EXPECT_THAT(check("rules: [beats: {rock: scissors, paper: rock}]").diagnostics.at(0).pairs,
                ElementsAre(Pair("scissors", "paper")));
    EXPECT_THAT(check("rules: [{cycle: [a, b, c, d], reach: 2}]").diagnostics.at(0).pairs,
                ElementsAre(Pair("a", "c"), Pair("b", "d")));
    EXPECT_EQ(table_of("hands: [sponge, air]\nrules: [beats: {\" sponge\": air}]"), "DW/LD");

    std::vector<std::string> names = numbered_names(50);
    std::string yaml = "tiers: {others: " + yaml_list(names) + "}\nrules:\n  - ladder: others\n";
    for (const std::string& name : names) {
        yaml += "  - beats: {video game: " + name + "}\n";
    }
    names.emplace_back("videogame");
    const Loaded loaded = check(yaml + "hands: " + yaml_list(names));
    ASSERT_THAT(errors_of(loaded), ElementsAre("unknown-hand 4:13"));
    EXPECT_EQ(loaded.diagnostics[0].help, "did you mean `videogame`?");
    EXPECT_EQ(loaded.diagnostics[0].fix.size(), 50);
}

TEST(Rules, OneFaultGivesOneDiagnostic) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"hands: [a, b, c]\nrules: [cycle: [a, b, zebra]]", "unknown-hand"},
        {"hands: [a, b, c]\nrules: [cycle: [a, b, b]]", "repeated-hand"},
        {"hands: [a, b, c]\nrules: [cycle: [a, a]]", "repeated-hand"},
        {"hands: [a, b, c]\nrules: [cycle: everyone]", "unknown-hand"},
        {"hands: [a, b, c]\nrules: [cycle: a]", "bad-value"},
        {"hands: [a, b, c]\nrules: [{cycle: [a, b, c], steps: [3]}]", "bad-value"},
        {"hands: [a, b]\nrules: [{ladder: [a, b], upset: true}]", "bad-value"},
        {"hands: [a, b, c]\nrules: [cycle: [a, [b], c]]", "bad-value"},
        {"hands: [a, b, c]\nregeln: [cycle: [a, b, c]]", "unknown-key"},
        {"hands: a, b, c\nrules: [cycle: [a, b, c]]", "bad-value"},
        {"hands: [a, b, c, A]\nrules: [cycle: [a, b, c]]", "name-clash"},
        {"hands: [a, b, c]\ntiers: {a: [b, c]}\nrules: [cycle: [a, b, c]]", "name-clash"},
        {"hands: {a: {code: 1}, b: {code: 01}}\nrules: [ladder: [a, b]]", "name-clash"},
        {"hands: {a: {code: 1}, 1: }\nrules: [ladder: [a, 1]]", "name-clash"},
        {"tiers: {t: [a, b, c]}\nrules: [cycle: [t]]", "bad-value"},
        {"tiers: {t: [a, b, c]}\nrules: [cycle: tt]", "unknown-hand"},
        {"tiers: {t: [t, a, b]}\nrules: [cycle: t]", "circular-tier"},
        {"tiers: {t: []}\nrules: [cycle: [a, b, t]]", "bad-value"},
        {"tiers: [a]\nrules: [cycle: t]", "bad-value"},
        {"rules: [cycle: [a, b, c]]\nexpect: [beats: {a: x}]", "unknown-hand"},
        {"rules: [{cycle: [a, b, c], reach: 0}]\nexpect: [cyclic, beats: {a: b}]", "bad-value"},
        {"rules: [cycle: [a, b, c, d, e], reach: 2]", "bad-value"},
        {"rules: [beats: {a:b}]", "bad-value"},
        {"rules: [ladder: [a, \"\\ufe0f\"]]", "bad-value"},
        {"name: Nothing", "limit"},
    };
    for (const auto& [yaml, code] : faults) {
        EXPECT_THAT(codes_of(yaml), ElementsAre(code)) << yaml;
    }
}

TEST(Spellings, AHandAnswersToAllOfThem) {
    const Ruleset ruleset = ruleset_of(
        "hands:\n  rock: {code: 1, aliases: [✊], labels: {JA: グー}}\n  \"01\": {code: -2}\n"
        "rules: [beats: {1.0: -2}]");
    for (const char* spelling : {"Ｒｏｃｋ", " ROCK ", "✊🏿", "ｸﾞｰ", "1", "1.0", "001", "１"}) {
        EXPECT_EQ(hand_for(ruleset, spelling), "rock") << spelling;
    }
    EXPECT_EQ(hand_for(ruleset, "01"), "01");
    EXPECT_EQ(label_of(ruleset.hands.list[0], "ja"), "グー");
    EXPECT_EQ(hand_for(builtin("classic"), "0"), "");
}

TEST(Extends, AChildKeepsPairsAndVerbsUntilItOverridesThem) {
    const Ruleset child = ruleset_of("extends: lizard-spock\noverrides: [beats: {lizard: rock}]");
    const auto sentence = [&](const char* a, const char* b) {
        return describe_pair(child, *find_hand(child.hands, a), *find_hand(child.hands, b));
    };
    EXPECT_EQ(sentence("rock", "spock"), "spock vaporizes rock");
    EXPECT_EQ(sentence("rock", "lizard"), "lizard beats rock");
    EXPECT_THAT(errors_of("extends: classic\nrules: [beats: {well: rock}]"),
                ElementsAre("unknown-hand 2:17"));
    EXPECT_THAT(errors_of("extends: emperor-slave\ntiers: {commoners: [rock]}"),
                ElementsAre("name-clash 2:9"));
    EXPECT_THAT(errors_of("extends: emperor-slave\nexpect: [cycle: commoners]"), IsEmpty());
}

TEST(Extends, OtherwiseExpectAndAllowAreNotInherited) {
    EXPECT_THAT(codes_of("extends: wuxing\nhands: [void]"), ElementsAre("gap"));
    EXPECT_THAT(codes_of("extends: well"), ElementsAre("dominated-hand"));
    EXPECT_THAT(errors_of("extends: classic\noverrides: [draws: {rock: paper}]"), IsEmpty());
}

TEST(Extends, AnEntryAddsAliasesAndReplacesLabelsAndTheCode) {
    const Ruleset child = ruleset_of(
        "extends: janken\nhands:\n  ROCK: {code: 1, aliases: [sten], labels: {ja: 石}}\n"
        "  scissors: {code: 7}\n");
    for (const char* spelling : {"r", "sten", "石", "石头", "1", "1.0"}) {
        EXPECT_EQ(hand_for(child, spelling), "rock") << spelling;
    }
    EXPECT_EQ(hand_for(child, "グー"), "");
    EXPECT_EQ(hand_for(child, "0"), "");
    EXPECT_EQ(hand_for(child, "2"), "paper");
    EXPECT_THAT(codes_of("extends: janken\nhands: {rock: {code: 2}}"), ElementsAre("name-clash"));
    EXPECT_THAT(codes_of("extends: janken\nhands: [2]\notherwise: draw"),
                ElementsAre("name-clash"));
}

TEST(Extends, AChildsSpellingsShadowInheritedOnesForItsOwnChildrenToo) {
    const TempFolder folder;
    folder.write("games/child.yaml",
                 "extends: classic\nhands: {rock: {aliases: [s]}, p: }\notherwise: draw");
    const Loaded loaded =
        load_ruleset(folder.write("games/more/last.yaml", "extends: ../child.yaml"));
    ASSERT_TRUE(loaded.ruleset);
    EXPECT_EQ(hand_for(*loaded.ruleset, "s"), "rock");
    EXPECT_EQ(hand_for(*loaded.ruleset, "p"), "p");
}

TEST(Extends, AParentsErrorsAreShownInItsOwnFile) {
    const TempFolder folder;
    const std::string parent = folder.write("parent.yaml", plain_cycle(4));
    const Loaded loaded =
        load_ruleset(folder.write("child.yaml", "extends: parent.yaml\notherwise: draw"));
    EXPECT_THAT(errors_of(loaded), ElementsAre("gap 2:5"));
    EXPECT_EQ(loaded.diagnostics[0].place.source->name, parent);
    EXPECT_THAT(
        load_ruleset(folder.write("typo.yaml", "extends: parent")).diagnostics.at(0).message,
        HasSubstr("did you mean `parent.yaml`?"));
    EXPECT_THAT(errors_of("extends: /dev/null"), ElementsAre("bad-value 1:10"));
}

TEST(Extends, ALoopIsPrintedAlsoThroughALink) {
    const TempFolder folder;
    const std::string first = folder.write("a.yaml", "extends: b.yaml");
    folder.write("b.yaml", "extends: link.yaml");
    std::filesystem::create_symlink(first, folder.path() / "link.yaml");
    const Loaded loaded = load_ruleset(first);
    ASSERT_THAT(errors_of(loaded), ElementsAre("circular-extends 1:10"));
    EXPECT_THAT(loaded.diagnostics[0].details.at(0), HasSubstr("b.yaml -> " + first));
}

TEST(Limits, TiersAndExtendsGo32Deep) {
    const auto tiers = [](int depth, bool innermost_first) {
        std::string yaml = "  t1: [a, b]\n";
        for (int level = 2; level <= depth; ++level) {
            yaml.insert(innermost_first ? yaml.size() : 0,
                        "  t" + std::to_string(level) + ": [t" + std::to_string(level - 1) + "]\n");
        }
        return "rules: [ladder: t1]\ntiers:\n" + yaml;
    };
    for (const bool innermost_first : {false, true}) {
        EXPECT_THAT(errors_of(tiers(32, innermost_first)), IsEmpty());
        EXPECT_THAT(codes_of(tiers(33, innermost_first)), ElementsAre("limit"));
    }
    const TempFolder folder;
    folder.write("0", plain_cycle(3));
    for (int level = 1; level <= 33; ++level) {
        folder.write(std::to_string(level), "extends: " + std::to_string(level - 1));
    }
    EXPECT_THAT(errors_of(load_ruleset(folder.path() / "32")), IsEmpty());
    EXPECT_THAT(errors_of(load_ruleset(folder.path() / "33")), ElementsAre(StartsWith("limit")));
}

TEST(Limits, ANameHas200Bytes) {
    EXPECT_THAT(errors_of("rules: [ladder: [a, " + std::string(200, 'x') + "]]"), IsEmpty());
    EXPECT_THAT(errors_of("rules: [ladder: [a, " + std::string(201, 'x') + "]]"),
                ElementsAre("limit 1:21"));
}

TEST(Limits, AFloodOfFaultsEndsWithALimit) {
    std::string yaml = "rules:\n";
    for (int line = 0; line < 2000; ++line) {
        yaml += "  - x\n";
    }
    const auto codes = codes_of(yaml);
    EXPECT_EQ(codes.size(), 1001);
    EXPECT_EQ(codes.back(), "limit");
}

TEST(Warnings, ManyHandsWithOneFaultMakeOneDiagnostic) {
    const std::string ladder = "rules: [ladder: " + yaml_list(numbered_names(40)) + "]\n";
    EXPECT_THAT(codes_of(ladder), ElementsAre("unbeatable-hand", "dominated-hand", "useless-hand"));
    EXPECT_THAT(codes_of(ladder + "expect: [acyclic]"), IsEmpty());
    EXPECT_THAT(codes_of(ladder + "allow: [useless-hand, dominated-hand]"),
                ElementsAre("unbeatable-hand"));
    EXPECT_THAT(codes_of("extends: classic\nallow: [twin-hands, unused-allow]"), IsEmpty());
}

TEST(Warnings, TheClassicGameIsKnownBackwardsInEveryLanguage) {
    for (const char* hands :
         {"[Rock, Paper, Scissors]", "[グー, パー, チョキ]", "[石头, 布, 剪刀]"}) {
        const std::string yaml = std::string("rules: [cycle: ") + hands + "]\n";
        EXPECT_EQ(load_bytes(yaml, "").diagnostics.at(0).code, Code::classic_reversed);
        EXPECT_THAT(load_bytes(yaml + "allow: [classic-reversed]", "").diagnostics, IsEmpty());
    }
}

TEST(Expectations, RulesOfEveryKindAreTested) {
    const std::string game = "extends: lizard-spock\nexpect:\n  - ";
    EXPECT_THAT(codes_of(game + "{cycle: [rock, scissors, lizard, paper, spock], reach: 2}"),
                IsEmpty());
    EXPECT_THAT(codes_of(game + "beats: {rock: {lizard: Crushes}}"), IsEmpty());
    for (const char* wrong : {"ladder: [rock, scissors, paper]", "draws: {rock: paper}",
                              "beats: {rock: {lizard: eats}}", "acyclic"}) {
        EXPECT_THAT(codes_of(game + wrong), ElementsAre("expectation-failed")) << wrong;
    }
}

TEST(Expectations, AcyclicShowsAShortestCycleOfAnyGroup) {
    const Loaded loaded = check(
        "hands: [a, b, c, d, x, y, z]\nrules:\n  - cycle: [a, b, c, d]\n  - cycle: [x, y, z]\n"
        "otherwise: draw\nexpect: [acyclic]");
    EXPECT_EQ(loaded.diagnostics.at(0).details.at(0), "cycle: x -> y -> z -> x");
    EXPECT_THAT(loaded.diagnostics.at(0).pairs, ElementsAre(Pair("d", "a"), Pair("z", "x")));
}

TEST(Rules, ShuffledPairsGiveTheRelationThatTheyList) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const Relation relation = random_relation(2 + random() % 20, 0.2, random);
        EXPECT_EQ(
            relation_of(ruleset_of(yaml_of(relation, numbered_names(relation.size()), &random))),
            relation);
    }
}

}  // namespace
}  // namespace janken::test
