// What yaml-cpp would get wrong, and files as people really save and type them.
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::string> hands_in(std::string_view yaml) {
    return names_of(ruleset_of(yaml).hands);
}

std::string first_message(std::string_view yaml) {
    return check(yaml).diagnostics.at(0).message;
}

std::string as_wide(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

TEST(YamlTraps, AnUnclosedQuoteIsAnErrorWhereItOpens) {
    EXPECT_THAT(errors_of("rules:\n  - cycle: [a, b, c]\nname: \"x\nexpect: [acyclic]\n"),
                ElementsAre("syntax 3:7", "expectation-failed 4:10"));
    EXPECT_THAT(errors_of("name: 'x\nrules:\n  - cycle: ['a', b, c]"), ElementsAre("syntax 1:7"));
}

TEST(YamlTraps, NothingAfterTheFirstDocumentIsIgnored) {
    EXPECT_THAT(errors_of("extends: classic\n---\nname: x\n"), ElementsAre("syntax 2:1"));
    EXPECT_THAT(errors_of("  extends: classic\nname: x\n"), ElementsAre("syntax 2:1"));
    EXPECT_THAT(errors_of("{extends: classic},"), ElementsAre("syntax 1:19"));
    EXPECT_EQ(table_of("%YAML 1.2\n--- # start\nextends: classic\n...\n"), three_cycle);
    EXPECT_EQ(table_of("--- {extends: classic}"), three_cycle);
}

TEST(YamlTraps, ADuplicateKeyShowsBothPlacesAndLosesNoPair) {
    const Loaded loaded = check("rules:\n  - beats: {a: b, b: c}\nrules:\n  - beats: {c: a}\n");
    EXPECT_THAT(errors_of(loaded), ElementsAre("duplicate-key 3:1"));
    EXPECT_EQ(describe(loaded.diagnostics[0].notes.at(0).place), "test.yaml:1:1");
    EXPECT_THAT(errors_of("hands: {a: , b: , a: }\nrules: [beats: {a: b}]"),
                ElementsAre("duplicate-key 1:19"));
}

TEST(YamlTraps, LinesAreNotJoinedIntoAHandThatNobodyMeant) {
    EXPECT_THAT(errors_of("rules:\n  - ladder: [a, b\n      c, d]\n"),
                ElementsAre("bad-value 2:17"));
    EXPECT_THAT(errors_of("rules:\n  - ladder:\n    - a\n    - b\n      c\n"),
                ElementsAre("bad-value 4:7"));
    EXPECT_THAT(errors_of("tiers: {t: [b\n  c]}\nrules: [ladder: [a, t]]\n"),
                ElementsAre("bad-value 1:13"));
    EXPECT_THAT(errors_of("hands: [a, b\n  c]\nrules: [ladder: [a, b\n  c]]\n"),
                ElementsAre("bad-value 1:12"));
}

TEST(YamlTraps, ANameMayRunOverALineIfTheFileShowsThatItIsOne) {
    for (const char* yaml : {"hands: [a, b c]\nrules: [ladder: [a, b\n  c]]\n",
                             "hands: [a, b\n  c]\nrules: [ladder: [a, b c]]\n",
                             "rules: [ladder: [a, b\n  c], beats: {a: b c}]\n",
                             "rules: [ladder: [a, \"b\n  c\"]]\n"}) {
        EXPECT_THAT(hands_in(yaml), ElementsAre("a", "b c")) << yaml;
    }
}

TEST(YamlTraps, EveryScalarIsTextAsTyped) {
    EXPECT_THAT(hands_in("rules:\n  - ladder: [null, ~, no, on, 007, 1.50, why?, devil's]"),
                ElementsAre("null", "~", "no", "on", "007", "1.50", "why?", "devil's"));
    EXPECT_THAT(hands_in("hands:\n  a:\n  Null:\nrules:\n  - beats:\n      NULL: a\n"),
                ElementsAre("a", "Null"));
    EXPECT_THAT(hands_in(R"({"rules":[{"beats":{"\ud83e\udd8e":"a\_b"}}]})"),
                ElementsAre("🦎", "a\u00a0b"));
    EXPECT_THAT(hands_in("rules:\n- ladder: ['it''s', video game,\n    !!str 1]"),
                ElementsAre("it's", "video game", "1"));
}

TEST(YamlTraps, ColumnsCountCodePointsFromOneWithoutTheMark) {
    EXPECT_THAT(errors_of("\ufeff{hands: [グー, ✊], rules: [ladder: [グー, ✊, x]]}"),
                ElementsAre("unknown-hand 1:42"));
    EXPECT_THAT(errors_of("extends: classic\notherwise:\n\n\nname: x\n"),
                ElementsAre("bad-value 2:1"));
    EXPECT_THAT(errors_of("hands:\n  - a\n  -\n\n  - b\n"), ElementsAre("bad-value 3:3"));
}

TEST(YamlTraps, LineEndsAndEncodingsChangeNoPlace) {
    const std::u16string text =
        u"hands: [グー, 🦎]\r\nrules:\r\n  - ladder: [グー, 🦎, x]\r\n";
    for (const std::string& bytes :
         {as_wide(u"\ufeff" + text, false), as_wide(u"\ufeff" + text, true), as_wide(text, false),
          std::string("hands: [グー, 🦎]\rrules:\r  - ladder: [グー, 🦎, x]")}) {
        EXPECT_THAT(errors_of(bytes), ElementsAre("unknown-hand 3:21"));
    }
    std::string utf32("\xff\xfe\0\0", 4);
    for (const char letter : std::string("extends: classic")) {
        utf32.append({letter, 0, 0, 0});
    }
    EXPECT_EQ(table_of(utf32), three_cycle);
}

TEST(YamlTraps, WhatIsNotTextIsNamed) {
    EXPECT_THAT(errors_of("rules:\n  - cycle: [\x83\x4f, b, c]"), ElementsAre("syntax 2:13"));
    EXPECT_THAT(first_message("name: caf\xe9\n"), HasSubstr("0xE9"));
    EXPECT_THAT(first_message(std::string("PK\x03\x04\0", 5)), HasSubstr("not a text file"));
    EXPECT_THAT(first_message("extends: classic\n\x04name: x"), HasSubstr("U+0004"));
    EXPECT_THAT(first_message(as_wide(u"\ufeffa: " + std::u16string(1, 0xD800), false)),
                HasSubstr("UTF-16"));
    for (const char* empty : {"", "\n\n", "# only a comment\n", "---\n"}) {
        EXPECT_THAT(errors_of(empty), ElementsAre("syntax 1:1")) << empty;
    }
}

TEST(YamlTraps, AliasesWorkWithinABudget) {
    EXPECT_EQ(table_of("hands: &all [a, b, c]\nrules:\n  - cycle: *all\n"), three_cycle);
    EXPECT_THAT(errors_of("rules: &r [*r]"), ElementsAre("syntax 1:12"));
    EXPECT_THAT(errors_of("rules: *nowhere"), ElementsAre("syntax 1:8"));
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (char level = '1'; level <= '9'; ++level) {
        bomb.append({'a', level, ':', ' ', '&', 'a', level, ' ', '['});
        for (int copy = 0; copy < 9; ++copy) {
            bomb.append({'*', 'a', static_cast<char>(level - 1), ','});
        }
        bomb += "]\n";
    }
    EXPECT_THAT(codes_of(bomb), ElementsAre("limit"));
    EXPECT_THAT(check("extends: classic\n<<: {name: x}").diagnostics.at(0).help,
                HasSubstr("merge"));
}

TEST(YamlTraps, DepthHasOurLimitAndOurWords) {
    const auto nested = [](std::size_t depth) {
        return "name: " + std::string(depth - 1, '[') + std::string(depth - 1, ']');
    };
    EXPECT_THAT(codes_of(nested(32)), ElementsAre("bad-value"));
    EXPECT_THAT(codes_of(nested(33)), ElementsAre("limit"));
    EXPECT_THAT(codes_of(nested(600)), ElementsAre("limit"));
    std::string dashes;
    for (int level = 0; level < 600; ++level) {
        dashes += "- ";
    }
    EXPECT_THAT(codes_of(dashes + "a"), ElementsAre("limit"));
}

TEST(YamlTraps, TabsAndBracketsAreBlamedOnTheirOwnLine) {
    EXPECT_THAT(errors_of("rules:\n  - cycle: [a, b, c]\n\treach: 1\n"), ElementsAre("syntax 3:1"));
    EXPECT_THAT(errors_of("\textends: classic\n"), ElementsAre("syntax 1:1"));
    EXPECT_THAT(errors_of("rules:\n  - cycle: [a, b\n\n\nname: x\n"), ElementsAre("syntax 2:12"));
    EXPECT_THAT(errors_of("rules:\n  - beats: {a: [b, c}\n"), ElementsAre("syntax 2:16"));
    EXPECT_THAT(errors_of("rules:\n  - cycle: [a, b, c]]\n"), ElementsAre("syntax 2:21"));
    EXPECT_THAT(errors_of("hands:\n  - a\n    - b\n"), ElementsAre("bad-value 2:5"));
    EXPECT_THAT(errors_of("rules:\n  - cycle: [!a, b, c]\n"), ElementsAre("syntax 2:13"));
    EXPECT_THAT(first_message("name: \"C:\\games\""), HasSubstr("escape"));
    EXPECT_THAT(first_message("name: a\n  rules: b\n"), HasSubstr("line up"));
    EXPECT_THAT(first_message("rules: [\"a\" \"b\"]\n"), HasSubstr("comma"));
}

TEST(Typing, EveryKeyboardGivesTheSameGame) {
    for (const char* typed : {
             "rules:\n  - cycle: [グー，チョキ、パー]\n",
             "rules：\n　－　cycle：［グー，　チョキ，　パー］　＃　三すくみ\n",
             "rules：\n　－　cycle：［グー，チョキ，パー］\n　　　reach：1\n",
             "rules:\n  - cycle: [「グー」、「チョキ」、「パー」]\n",
             "rules:\n- beats:\n    グー: 「チョキ」\n    「チョキ」: パー\n    パー: グー\n",
             "hands: {グー: !!null '~', チョキ: , パー: }\nrules: [cycle: [グー, チョキ, パー]]",
             "rules：\n  - cycle：【グー，チョキ，パー】\n",
             "rules：\n　ー cycle：「グー、チョキ、パー」\n",
             "ｒｕｌｅｓ:\n  - cycle: [グー, チョキ, パー]\n    reach: １\n",
             "rules:\n  - beats：｛グー：チョキ，チョキ：パー，パー：グー｝\n",
             "rules:\n  - beats:\n      グー：チョキ\n      チョキ： パー\n      \"パー\"：ｸﾞｰ\n",
             "rules:\n\u00a0\u00a0-\u00a0cycle:\u00a0[グー,\u00a0チョキ,\u00a0パー]\u00a0\n",
             "\u200brules:\n  – cycle: [“グー”, ‘チョキ’, パー\u200b]\n",
             "rules:\t\n\t\n  -\tcycle:\t[グー,\n\tチョキ,\tパー]\t# tabs\n",
             "\ufeffrules:\r\n  - cycle: [グー, チョキ, パー]",
         }) {
        SCOPED_TRACE(typed);
        EXPECT_THAT(hands_in(typed), ElementsAre("グー", "チョキ", "パー"));
        EXPECT_EQ(table_of(typed), three_cycle);
    }
}

TEST(Typing, ProseKeepsItsPunctuation) {
    const Ruleset ruleset = ruleset_of(
        "name: 「三すくみ」\ndescription: 规则：石头，剪刀\n  “布”：【完】\nrules:\n"
        "  - beats:\n      a: {b: \"切る、倒す\"}\n");
    EXPECT_EQ(ruleset.name, "「三すくみ」");
    EXPECT_EQ(ruleset.description, "规则：石头，剪刀 “布”：【完】");
    EXPECT_EQ(verb_for(ruleset, hand_id(0), hand_id(1)), "切る、倒す");
    EXPECT_EQ(ruleset_of("description: |\n  a: [\n\n  ＃ it's\nextends: classic").description,
              "a: [\n\n＃ it's");
    EXPECT_EQ(ruleset_of("description:\n  规则：石头\nextends: classic").description, "规则：石头");
    EXPECT_THAT(hands_in("rules: [ladder: [王「赤」, \"a，b\", ラーメン]]"),
                ElementsAre("王「赤」", "a，b", "ラーメン"));
}

TEST(Typing, WhatCannotBeReadAsMeantNamesTheCharacter) {
    EXPECT_THAT(first_message("rules:\n  - beats:\n      a: b，c\n"), HasSubstr("U+FF0C"));
    EXPECT_THAT(check("rules:\n  - cycle: [a　b　c]").diagnostics.at(0).help, HasSubstr("U+3000"));
}

}  // namespace
}  // namespace janken::test
