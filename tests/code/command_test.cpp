#include <fmt/format.h>
#include <gmock/gmock.h>

#include "codegen/code.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(CompileText, SaysThatTheFormulasNumbersAreNotTheFilesCodes) {
    for (const std::string rule : {"cycle", "ladder"}) {
        const std::string yaml =
            "hands: {rock: {code: 10}, scissors: {code: 20}, paper: {code: 30}}\nrules: [" + rule +
            ": [rock, scissors, paper]]";
        EXPECT_THAT(run_janken({"compile", "-"}, yaml).out,
                    AllOf(HasSubstr("gets a number"), HasSubstr("rock = 0"),
                          HasSubstr("not the file's codes"), HasSubstr("rock has the code 10"),
                          Not(HasSubstr("player's code")), Not(HasSubstr("smaller code"))));
    }
}

TEST(CompileText, NamesAHandWhoseCodeDiffers) {
    const std::string yaml = "hands: {a: {code: 0}, b: , c: {code: -2}}\nrules: [cycle: [a, b, c]]";
    EXPECT_THAT(run_janken({"compile", "-"}, yaml).out, HasSubstr("c has the code -2"));
    EXPECT_THAT(run_janken({"compile", "emperor-slave"}).out, HasSubstr("happen to agree"));
    EXPECT_THAT(run_janken({"compile", "classic"}).out, Not(HasSubstr("code")));
}

TEST(CompileText, TellsOfSidesAndPoints) {
    EXPECT_THAT(run_janken({"compile", "stratego"}).out,
                AllOf(HasSubstr("judged by a table"), HasSubstr("depend on the side"),
                      HasSubstr("10 by 12"), HasSubstr("all 120 ordered pairs")));
    EXPECT_THAT(run_janken({"compile", "glico"}).out, HasSubstr("says only who wins"));
    EXPECT_EQ(run_janken({"compile", "stratego", "--engine", "formula"}).status, 1);
}

TEST(CompileTo, SaysThatTheFormulasNumbersAreNotTheFilesCodes) {
    const std::string yaml = "hands: {a: {code: 10}, b: , c: }\nrules: [cycle: [a, b, c]]";
    for (const std::string_view language : target_names()) {
        const Ran ran = run_janken({"compile", "-", "--to", std::string(language)}, yaml);
        EXPECT_THAT(ran.out, HasSubstr("not the ruleset's codes")) << language;
        EXPECT_EQ(run_janken({"compile", "emperor-slave", "--to", std::string(language)}).err, "");
    }
}

TEST(CompileTo, AddsOnlyTheFunctionsThatTheGameHas) {
    const auto python = [](const std::string& game) {
        return run_janken({"compile", game, "--to", "python", "--full"}).out;
    };
    const auto defines = [](const std::string& name) { return HasSubstr("def " + name + "("); };
    EXPECT_THAT(python("classic"),
                AllOf(defines("winners"), Not(defines("points")), Not(defines("can_meet"))));
    EXPECT_THAT(python("glico"),
                AllOf(defines("winners"), defines("points"), Not(defines("entry"))));
    EXPECT_THAT(python("pokemon"),
                AllOf(Not(defines("winners")), defines("points"), defines("entry")));
    EXPECT_THAT(python("stratego"),
                AllOf(Not(defines("winners")), Not(defines("points")), defines("can_meet")));
}

TEST(CompileTo, KnowsOtherNamesForLanguages) {
    for (const auto& [other, name] : {std::pair("py", "python"),
                                      {"javascript", "js"},
                                      {"typescript", "ts"},
                                      {"c++", "cpp"},
                                      {"c#", "csharp"},
                                      {"cs", "csharp"},
                                      {"luau", "lua"}}) {
        const Ran ran = run_janken({"compile", "classic", "--to", other});
        EXPECT_EQ(ran.status, 0) << other;
        EXPECT_EQ(ran.out, run_janken({"compile", "classic", "--to", name}).out) << other;
    }
}

TEST(CompileTo, WritesEveryTildeOfAVerbAlike) {
    const std::string yaml =
        "rules: [beats: {a: {b: cuts}}]\ntranslations: {ja: {verbs: {cuts: '~を切る'}}}";
    EXPECT_THAT(run_janken({"compile", "-", "--to", "python", "--full"}, yaml).out,
                HasSubstr("\"〜を切る\""));
}

Ran in_namespace(const std::string& language, const std::string& name) {
    return run_janken({"compile", "classic", "--to", language, "--namespace", name});
}

TEST(CompileTo, SpellsANamespaceAsTheLanguageDoes) {
    EXPECT_THAT(in_namespace("cpp", "my.game").out, HasSubstr("namespace my::game {"));
    EXPECT_THAT(in_namespace("java", "my::game").out, HasSubstr("package my.game;"));
    EXPECT_THAT(in_namespace("php", "My.Game").out, HasSubstr("namespace My\\Game;"));
    EXPECT_THAT(in_namespace("csharp", "My\\Game").out, HasSubstr("namespace My.Game\n"));
    EXPECT_THAT(in_namespace("c", "my.game").out,
                AllOf(HasSubstr("int my_game_judge("), HasSubstr("MY_GAME_HAND_ROCK")));
}

TEST(CompileTo, SaysWhereANamespaceChangesNothing) {
    const Ran ran = in_namespace("python", "game");
    EXPECT_EQ(ran.out, run_janken({"compile", "classic", "--to", "python"}).out);
    EXPECT_THAT(ran.err, HasSubstr("note: a namespace changes nothing in python"));
}

TEST(CompileTo, RefusesANamespaceThatWouldNotCompile) {
    for (const auto& [language, name] : {std::pair("cpp", "a;b"),
                                         {"cpp", ""},
                                         {"java", "a..b"},
                                         {"java", "a."},
                                         {"java", "my.class"},
                                         {"c", "1a"},
                                         {"go", "a.b"},
                                         {"rust", "mod"},
                                         {"php", "グー"},
                                         {"gdscript", "a\nb"},
                                         {"gdscript", "trait"},
                                         {"gdscript", "when"},
                                         {"gdscript", "namespace"}}) {
        const Ran ran = in_namespace(language, name);
        EXPECT_EQ(ran.status, 2) << name;
        EXPECT_THAT(ran.err, HasSubstr("--namespace cannot be")) << name;
    }
}

TEST(CompileTo, IsNeededByTheOptionsForSourceCode) {
    for (const std::string option : {"--full", "--namespace=a"}) {
        const Ran ran = run_janken({"compile", "classic", option});
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr("choose a language with --to"));
    }
}

TEST(CompileTo, IsSuggestedForALanguageOnItsOwn) {
    EXPECT_THAT(run_janken({"compile", "classic", "python"}),
                testing::FieldsAre(2, "", HasSubstr("did you mean `--to python`?")));
}

TEST(CompileTo, RefusesMoreStringsThanCSharpHolds) {
    std::string yaml = "otherwise: draw\nhands: [h0";
    std::string rules;
    for (int i = 1; i < 1700; ++i) {
        yaml += fmt::format(", h{}", i);
        rules += fmt::format("  - beats: {{h{0}: {{h{1}: verb {0}}}}}\n", i, i - 1);
    }
    const Ran ran = run_janken({"compile", "-", "--to", "c#", "--full", "--engine", "table"},
                               yaml + "]\nrules:\n" + rules);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("16 MB of strings"));
}

TEST(CompileTo, RefusesTooManyTranslatedTexts) {
    std::string yaml = "otherwise: draw\nrules: [beats: {h0: h1}]\nhands:\n";
    for (int i = 0; i < 500; ++i) {
        yaml += fmt::format("  h{0}: {{labels: {{x{0}: l{0}}}}}\n", i);
    }
    const Ran ran = run_janken({"compile", "-", "--to", "lua", "--full"}, yaml);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("at most 250,000 labels and verbs"));
}

}  // namespace
}  // namespace janken::test
