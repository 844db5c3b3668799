#include <gmock/gmock.h>

#include <sstream>

#include "apps/cli/language.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/play/menu.hpp"

namespace janken::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// With the seed 5489, mt19937_64 starts 14514284786278117030, 4620546740167642908,
/// 13109570281517897720, which leave 1, 0 and 2: the computer plays scissors, rock, paper.
Ran play(std::vector<std::string> words, const std::string& input) {
    words.insert(words.begin(), {"play", "--seed", "5489"});
    return run_janken(words, input);
}

std::string menu_of(std::string_view yaml, std::size_t width = 80) {
    const Ruleset ruleset = ruleset_of(yaml);
    return Menu(ruleset.hands)
        .text(ruleset.matchups.hands_of(Seat::first), Language::english, width);
}

TEST(Play, IsTheClassicConsoleGameInChinese) {
    const Ran ran = play({"caiquan", "--lang", "zh"}, "1\n1\n1\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out,
                EndsWith("\n1 石头   2 剪刀   3 布\n\n"
                         "你：石头   电脑：剪刀\n你赢了（石头胜剪刀）\n比分：1胜 0负 0平\n\n"
                         "你：石头   电脑：石头\n平局了\n比分：1胜 0负 1平\n\n"
                         "你：石头   电脑：布\n你输了（布胜石头）\n比分：1胜 1负 1平\n\n"
                         "共3局：1胜 1负 1平\n"));
}

TEST(Play, TakesAnySpellingHoweverItIsTypedOrSaved) {
    const std::string clean = play({}, "rock\nrock\nrock\n").out;
    using namespace std::string_literals;
    for (const std::string& input :
         {" ROCK \r\n\r\n✊🏽\r\nｸﾞｰ"s, "\xEF\xBB\xBFr\r１\r石头\r"s,
          "\xFF\xFEr\0\r\0\n\0r\0\n\0r\0"s}) {
        const Ran ran = play({}, input);
        EXPECT_EQ(ran.out, clean);
        EXPECT_EQ(ran.err, "");
    }
}

TEST(Play, AWrongHandCostsNoRound) {
    const Ran ran = play({}, "rokc\n4\n0\nq\n\x1b[2J\n" + std::string(100'000, 'x') + "\nrock\n");
    EXPECT_EQ(ran.out, play({}, "rock\n").out);
    EXPECT_THAT(ran.err, StartsWith("`rokc` is not a hand; did you mean `rock`?\n"
                                    "`4` is not a hand\n`0` is not a hand\n`q` is not a hand"));
    EXPECT_THAT(ran.err, Not(HasSubstr("\x1b")));
}

TEST(Play, AMatchEndsWhenItIsDecidedAndDrawsCountForNothing) {
    EXPECT_THAT(play({"--best-of", "3"}, "r\nr\ns\nr\nr\n").out,
                EndsWith("After 3 rounds: 2 won, 0 lost, 1 drawn\nYou take the match.\n"));
    EXPECT_THAT(play({"--first-to", "1"}, "p\nr\n").out,
                EndsWith("After 1 round: 0 won, 1 lost, 0 drawn\nThe computer takes the match.\n"));
    EXPECT_THAT(play({"--first-to", "2"}, "r\n").out, EndsWith("The match is unfinished.\n"));
}

TEST(Play, AnswersABotWithOneLineForEachOfItsOwn) {
    const Ran ran = play({"--format", "json", "--lang", "ja"}, "パー\npebble\n");
    EXPECT_EQ(ran.out,
              R"({"you": "paper", "computer": "scissors", "result": "loss"})"
              "\n"
              R"({"error": "`pebble` is not a hand; the hands are rock, scissors and paper"})"
              "\n");
}

TEST(Play, TheSeedDecidesTheGame) {
    std::string input;
    for (int round = 0; round < 40; ++round) {
        input += std::to_string(round * round % 101 + 1) + '\n';
    }
    const auto game = [&](const std::string& seed) {
        return run_janken({"play", "rps-101", "--opponent", "adaptive", "--seed", seed}, input).out;
    };
    EXPECT_EQ(game("1"), game("1"));
    EXPECT_NE(game("1"), game("2"));
    EXPECT_NE(run_janken({"play", "rps-101"}, input).out,
              run_janken({"play", "rps-101"}, input).out);
}

TEST(Play, RefusesWhatItCannotPlay) {
    const TempFolder folder;
    const Ran broken = play({folder.write("gap.yaml", "rules: [cycle: [a, b, c, d]]")}, "a\n");
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(broken.out, "");
    EXPECT_THAT(broken.err, HasSubstr("error[gap]"));
    EXPECT_EQ(play({"-"}, "rules: [cycle: [a, b, c]]").status, 2);
}

TEST(PlayLog, GrowsUnderOneHeader) {
    const TempFolder folder;
    const std::string log = folder.path() / "log.csv";
    play({"--log", log}, "r\nr\n");
    play({"--log", log}, "p\n");
    EXPECT_EQ(read_text(log),
              "you,computer,result\nrock,scissors,win\nrock,rock,draw\npaper,scissors,loss\n");
}

TEST(PlayLog, GoesOnAfterAnEditorHasSavedIt) {
    const TempFolder folder;
    for (const std::string saved :
         {"\xEF\xBB\xBF\"you\",\"computer\",\"result\"\r\nrock,rock,draw", "rock,paper,loss"}) {
        const std::string log = folder.write("log.csv", saved);
        play({"--log", log}, "r\n");
        EXPECT_EQ(read_text(log), saved + "\nrock,scissors,win\n");
    }
}

TEST(PlayLog, LeavesAnyOtherFileAlone) {
    const TempFolder folder;
    const std::string other = folder.write("game.yaml", "extends: classic\n");
    const Ran ran = play({"--log", other}, "r\n");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("game.yaml`: it is not a UTF-8 log"));
    EXPECT_EQ(read_text(other), "extends: classic\n");
}

TEST(PlayLog, ThatCannotBeWrittenStopsTheGameBeforeItStarts) {
    const TempFolder folder;
    for (const std::string& path :
         {std::string("/dev/full"), (folder.path() / "no/log.csv").string()}) {
        const Ran ran = play({"--log", path}, "r\n");
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr("cannot write `" + path + "`: No "));
    }
}

TEST(Menu, NumbersHandsOnlyWhereNoSpellingIsANumber) {
    EXPECT_EQ(menu_of("rules: [cycle: [a, b, c]]"), "1 a   2 b   3 c\n");
    EXPECT_EQ(menu_of("hands: {a: {code: 7}, b: {}, c: {code: 0}}\nrules: [cycle: [a, b, c]]"),
              "7 a   b   0 c\n");
    const Ruleset named = ruleset_of("rules: [cycle: [a, b, 1]]");
    const Menu menu(named.hands);
    EXPECT_EQ(menu.text(named.matchups.hands_of(Seat::first), Language::english, 80),
              "a   b   1\n");
    EXPECT_EQ(menu.find("1"), hand_id(2));
    EXPECT_EQ(menu.find("2"), std::nullopt);
}

TEST(Menu, LinesUpWideCharactersInColumns) {
    EXPECT_EQ(menu_of("rules: [ladder: [グー, a, パー, b, c]]", 20),
              "1 グー   2 a\n3 パー   4 b\n5 c\n");
}

TEST(Sentences, UseTheAuthorsVerbUnlessItWouldMixLanguages) {
    const Ruleset ruleset = ruleset_of(R"(
hands: {water: {labels: {zh: 水}}, fire: {labels: {zh: 火}}, metal: {labels: {zh: 金}}}
rules: [beats: {water: {fire: quenches}, fire: {metal: 克}}, draws: {water: metal}])");
    const auto pair = [&](std::size_t a, std::size_t b, Language language) {
        return say_pair(ruleset, hand_id(a), hand_id(b), language);
    };
    EXPECT_EQ(pair(1, 0, Language::english), "water quenches fire");
    EXPECT_EQ(pair(1, 0, Language::japanese), "water quenches fire");
    EXPECT_EQ(pair(1, 0, Language::chinese), "水胜火");
    EXPECT_EQ(pair(1, 2, Language::chinese), "火 克 金");
    EXPECT_EQ(pair(0, 2, Language::english), "water draws with metal");
}

TEST(Language, ComesFromTheOptionOrElseTheFirstLocaleVariableThatIsSet) {
    const auto chosen = [](std::map<std::string, std::string> variables, const Arguments& given) {
        std::stringstream stream;
        return chosen_language(
            given, {.in = stream, .out = stream, .err = stream, .variable = [&](const char* name) {
                        return variables[name];
                    }});
    };
    EXPECT_EQ(chosen({}, {}), Language::english);
    EXPECT_EQ(chosen({{"LANG", "ja_JP.UTF-8"}}, {}), Language::japanese);
    EXPECT_EQ(chosen({{"LANG", "ja_JP"}, {"LC_MESSAGES", "zh_TW"}}, {}), Language::chinese);
    EXPECT_EQ(chosen({{"LANG", "ja_JP"}, {"LC_ALL", "C"}}, {}), Language::english);
    EXPECT_EQ(chosen({{"LC_ALL", "ja_JP"}}, {.options = {{"--lang", {"zh"}}}}), Language::chinese);
}

}  // namespace
}  // namespace janken::test
