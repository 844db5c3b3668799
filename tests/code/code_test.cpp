#include "codegen/code.hpp"

#include <gmock/gmock.h>

#include "code/samples.hpp"
#include "codegen/identifiers.hpp"
#include "codegen/template.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

using emit::LetterCase;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string code_of(std::string_view target, const Ruleset& ruleset) {
    return emit_code(target, ruleset, compile_judge(ruleset)).text;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

std::vector<std::string> upper_identifiers(const std::vector<std::string>& names) {
    return emit::distinct_identifiers(names, LetterCase::upper_snake);
}

TEST(GeneratedCode, ClassicIsOneRemainder) {
    const std::string code = code_of("c", builtin("classic"));
    EXPECT_THAT(code, HasSubstr("(b - a + 3) % 3;"));
    EXPECT_THAT(code, HasSubstr("HAND_ROCK, HAND_SCISSORS, HAND_PAPER,"));
    EXPECT_THAT(code, Not(HasSubstr("judge_numbers")));
}

TEST(GeneratedCode, EmperorAndSlaveDividesByThreeAndSharesItsCycle) {
    const std::string code = code_of("python", builtin("emperor-slave"));
    EXPECT_THAT(code, HasSubstr("6,  # emperor"));
    EXPECT_THAT(code, HasSubstr("a // 3"));
    EXPECT_EQ(occurrences(code, "(b - a + 3) % 3"), 1);
}

TEST(GeneratedCode, IdenticalTiersShareTheirCode) {
    // Rock, scissors and paper nested in itself four deep: the first digit that differs decides.
    Relation relation(81);
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            std::size_t unit = 27;
            while (index(a) / unit == index(b) / unit) {
                unit /= 3;
            }
            relation.set(a, b,
                         index(b) / unit - index(a) / unit == 1 ? Outcome::win : Outcome::loss);
        }
    }
    const Sample sample = sample_of("nested", numbered_names(81), relation);
    // One cycle, three divisions, `_position` and `judge`.
    EXPECT_EQ(occurrences(emit_code("python", sample.ruleset, sample.compiled).text, "def "), 6);
}

TEST(GeneratedCode, ALargeTableTakesAboutAThirdOfAByteAPair) {
    std::mt19937 random(1);
    const Sample sample =
        sample_of("large", numbered_names(1000), random_relation(1000, 0.3, random), Engine::table);
    for (const std::string_view target : target_names()) {
        EXPECT_LT(emit_code(target, sample.ruleset, sample.compiled).text.size(),
                  pair_count(1000) / 2)
            << target;
    }
}

TEST(GeneratedCode, EnumeratorsKeepTheOrderOfTheFileWhateverTheEngine) {
    const Ruleset ruleset =
        ruleset_of("hands: [video game, class, 1]\nrules: [ladder: [1, class, video game]]");
    for (const Engine engine : {Engine::formula, Engine::table}) {
        const Judge compiled = compile_judge(ruleset, engine);
        EXPECT_THAT(emit_code("c", ruleset, compiled).text,
                    HasSubstr("HAND_VIDEO_GAME, HAND_CLASS, HAND_1,"));
        EXPECT_THAT(emit_code("cpp", ruleset, compiled).text, HasSubstr("kVideoGame, kClass, k1,"));
        EXPECT_THAT(emit_code("java", ruleset, compiled).text, HasSubstr("VIDEO_GAME, CLASS, _1,"));
    }
}

TEST(GeneratedCode, HasNoTagLeftAndNoNameOfAnotherKindOfGame) {
    for (const std::string_view target : target_names()) {
        EXPECT_THAT(fold(code_of(target, builtin("emperor-slave"))),
                    Not(testing::ContainsRegex("«|»|can_?meet|points|winners")))
            << target;
    }
}

TEST(GeneratedCode, JavaScriptCanStandInAScriptElement) {
    const Ruleset ruleset = ruleset_of("name: </script>\nrules: [ladder: [</script>, <!--]]");
    const std::string code = emit_code("js", ruleset, compile_judge(ruleset, Engine::table)).text;
    EXPECT_THAT(code, Not(testing::AnyOf(HasSubstr("</"), HasSubstr("<!"))));
}

TEST(GeneratedCode, AnUnknownTargetIsRefusedWithTheKnownOnes) {
    EXPECT_THAT([] { code_of("cobol", builtin("classic")); },
                testing::ThrowsMessage<Failure>(HasSubstr(
                    "c, cpp, csharp, gdscript, go, java, js, lua, php, python, rust or ts")));
}

TEST(Identifiers, AreTheWordsOfAName) {
    EXPECT_THAT(
        upper_identifiers({"Video Game", "devil's-due", "__proto__", "ｸﾞｰ", "Ｒock", "café"}),
        ElementsAre("VIDEO_GAME", "DEVIL_S_DUE", "PROTO", "グー", "ROCK", "CAFé"));
}

TEST(Identifiers, SpellOutWhatWouldVanishOrClash) {
    EXPECT_THAT(upper_identifiers({"*/", "✊", "a\"b", "a|b", "x", "$x"}),
                ElementsAre("U002A_U002F", "U270A", "A_U0022_B", "A_U007C_B", "X", "U0024_X"));
}

TEST(Identifiers, InAsciiKeepEveryLetter) {
    const std::vector<std::string> names{"café", "cafe", "グー", "7", "self"};
    EXPECT_THAT(
        emit::without_reserved(emit::ascii_identifiers(names, LetterCase::pascal), "|Self|"),
        ElementsAre("CafU00e9", "Cafe", "U30b0U30fc", "_7", "_Self"));
}

TEST(Template, FillsBlocksListsAndConditionsButNeverAField) {
    const emit::Fields fields{
        {"text", "«no»\n\nb\n"}, {"no", ""}, {"items", std::vector<std::string>{"1", "2"}}};
    EXPECT_EQ(emit::fill("«# remark»\n«if no»\n«absent»\n«else»\n  «text»\n«end»\n\t«items»\nx«if "
                         "items»y«end»\n",
                         fields),
              "  «no»\n\n  b\n\t1, 2,\nxy\n");
}

TEST(Identifiers, NeverTakeThePlainOneOfAnotherHand) {
    EXPECT_THAT(upper_identifiers({"*", "u002a"}), ElementsAre("U002A_2", "U002A"));
}

}  // namespace
}  // namespace janken::test
