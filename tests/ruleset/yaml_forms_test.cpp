// Text that must be left alone, and the forms of YAML 1.2 that other tools write.
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;

TEST(Prose, LookalikesInATitleAreText) {
    for (const std::string title : {"Game ＃1", "じゃんけん　#2", "＃1", "No\u00a0#3", "甲，乙：丙",
                                    "甲、乙 ＃ 丙", "「甲」，【乙】", "甲，HP：3"}) {
        for (const std::string& yaml : {
                 "name: " + title + "\nextends: classic",
                 "extends: classic\nname: " + title + " # a comment",
                 "\"name\": " + title + "\nextends: classic",
                 "{'name': " + title + ", “extends”: classic}",
                 "“name”：" + title + "\nextends: classic",
                 "name:\n  " + title + "\nextends: classic",
                 "{name: " + title + ", extends: classic}",
                 "{extends: classic, name: " + title + "}",
                 "｛name：" + title + "，extends：classic｝",
                 "{name: " + title + "、\n  “ｅｘｔｅｎｄｓ”: classic}",
                 "{extends: classic，name: " + title + "，}",
             }) {
            EXPECT_EQ(ruleset_of(yaml).name, title) << yaml;
        }
    }
}

TEST(Prose, AParagraphMayStartWithAWideSpace) {
    EXPECT_EQ(
        ruleset_of("description: |\n  　一。\n  二。\n  　三。\nextends: classic").description,
        "一。\n二。\n　三。");
    EXPECT_EQ(ruleset_of("description: |\n　一。\n　二。\nextends: classic").description,
              "一。\n二。");
    EXPECT_EQ(ruleset_of("description: 一\n  ＃二\nextends: classic").description, "一 ＃二");
}

TEST(Prose, ElsewhereLookalikesAreStillPunctuation) {
    EXPECT_EQ(ruleset_of("name: \"甲\"　＃ 乙\nextends: classic").name, "甲");
    for (const char* yaml : {"rules: [beats: {name: b，b：c，c：name}]",
                             "rules:\n- beats:\n    name: b ＃ x\n    b: c\n    c: name"}) {
        EXPECT_EQ(table_of(yaml), three_cycle) << yaml;
    }
}

TEST(Commas, OnlyAListWithBothKindsGetsTheNote) {
    const std::string rest = "\nexpect: [acyclic]\n";
    const Loaded mixed = check("rules:\n- ladder: [火、炎, 水, 木]" + rest);
    EXPECT_THAT(names_of(mixed.ruleset.value().hands), ElementsAre("火", "炎", "水", "木"));
    EXPECT_EQ(describe(mixed.diagnostics.at(0).place), "test.yaml:2:13");
    EXPECT_THAT(codes_of("hands: {a: ~, b，c: ~}\nrules: [ladder: [a, b，c]]" + rest),
                ElementsAre("mixed-commas"));
    for (const char* rule :
         {"ladder: [a、b，c]", "ladder: [\"a、b\", c]", "ladder: [a # x、y\n  , b]",
          "beats: {a: [b、c], b: c}", "ladder: [a、b, c]\nallow: [mixed-commas]"}) {
        EXPECT_THAT(codes_of("rules:\n- " + (rule + rest)), ::testing::IsEmpty()) << rule;
    }
}

TEST(YamlForms, AllGiveTheSameHands) {
    for (const std::string hands : {
             "hands: {\n    a,\n    b,\n    c\n  }\n",
             "hands:\n  {\n    \"a\", # x\n    \"b\"\n    , c # y\n  }\n",
             "hands: {a\n  : {}, \"b\"\n  :{}, c}\n",
             "hands: {? a, ? \"b\" : {aliases: [\"x，y\"]}, ?\n  c }\n",
             "hands:\n  ? a\n  ? b\n  ? c\n",
             "hands: !!set {a, b, c}\n",
             "hands:\n  a: !!null\n  b: !!null ''\n  c: !!map\n",
             "hands: {a: !!null, b: &none !!null , c: *none}\n",
             "hands: {a: !<tag:yaml.org,2002:null> , !<tag:yaml.org,2002:str> b, c}\n",
             "hands:\n \t[a, b, c]\n",
             "&key description: |\n  it's [\nhands: [a, b, c]\n",
             "!!str &key description: >\n  \"a\n  b: {\nhands: [a, b, c]\n",
         }) {
        const Loaded loaded = check(hands + "rules: [cycle: [a, b, c]]");
        ASSERT_THAT(errors_of(loaded), ::testing::IsEmpty()) << hands;
        EXPECT_THAT(names_of(loaded.ruleset->hands), ElementsAre("a", "b", "c")) << hands;
    }
    EXPECT_EQ(table_of("\t{\"extends\": \"classic\"}"), three_cycle);
    EXPECT_EQ(table_of("\n\t{\n\t\t\"extends\": \"classic\"\n\t}\n"), three_cycle);
}

TEST(YamlForms, PunctuationMayStartOrBeAName) {
    EXPECT_THAT(names_of(ruleset_of("hands: [:), :-(, ? , ?x]\notherwise: draw").hands),
                ElementsAre(":)", ":-(", "?", "?x"));
    EXPECT_THAT(names_of(ruleset_of("hands: {:): , ? \"a，b\" : {}, ? : }\notherwise: draw").hands),
                ElementsAre(":)", "a，b", "?"));
}

TEST(YamlForms, AForgottenCommaInBracesIsStillFound) {
    EXPECT_FALSE(check("hands: {a,\n  b\n  c}\nrules: [cycle: [a, b, c]]").ruleset);
    EXPECT_FALSE(check("rules:\n- beats: {a: b\n  b: c}").ruleset);
}

}  // namespace
}  // namespace janken::test
