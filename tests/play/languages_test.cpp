// The built-ins in the three languages.
#include <gmock/gmock.h>

#include "janken/load/builtins.hpp"
#include "janken/text/unicode.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::test {
namespace {

/// All that a page shows of a game, but for its title and description.
std::vector<std::string> words_shown(const Ruleset& ruleset, Language language) {
    std::vector<std::string> words;
    for (const HandId first : ruleset.matchups.hands()) {
        words.push_back(hand_label(ruleset, first, language));
        for (const HandId second : ruleset.matchups.hands()) {
            if (is_decided(ruleset, first, second)) {
                words.push_back(verb_label(ruleset, first, second, language));
            }
        }
    }
    for (std::size_t side = 0; side < ruleset.seats().sides().size(); ++side) {
        words.push_back(side_label(ruleset, both_seats.at(side), language));
    }
    // These are the same in every language.
    std::erase_if(words, [](const std::string& word) { return word.size() <= 1 || word == "UFO"; });
    return words;
}

TEST(BuiltIns, SayEverythingInEachLanguage) {
    for (const std::string& name : builtin_names()) {
        const Ruleset ruleset = builtin(name);
        for (const Language language : languages) {
            SCOPED_TRACE(fmt::format("{} in {}", name, code_of(language)));
            const bool is_english = language == Language::english;
            EXPECT_EQ(title_of(ruleset, language) == ruleset.name, is_english);
            EXPECT_EQ(description_of(ruleset, language) == ruleset.description, is_english);
            for (const std::string& word : words_shown(ruleset, language)) {
                EXPECT_EQ(is_ascii(word), is_english) << word;
            }
        }
    }
}

TEST(BuiltIns, PutATranslatedVerbWhereItsLanguageHasIt) {
    const auto judged = [](const std::string& a, const std::string& b,
                           const std::string& language) {
        return run_janken({"judge", "lizard-spock", a, b, "--lang", language}).out;
    };
    EXPECT_EQ(judged("paper", "scissors", "ja"), "チョキはパーを切る：プレイヤー2の勝ち\n");
    EXPECT_EQ(judged("lizard", "spock", "ja"), "トカゲはスポックに毒を盛る：プレイヤー1の勝ち\n");
    EXPECT_EQ(judged("scissors", "lizard", "zh"), "剪刀剪下蜥蜴的头：玩家1获胜\n");
}

TEST(BuiltIns, AreTranslatedIntoEnglishOnlyWhenAsked) {
    EXPECT_EQ(run_janken({"judge", "gunjin-shogi", "大将", "spy"}).out,
              "スパイ beats 大将: player 2 wins\n");
    EXPECT_EQ(run_janken({"judge", "gunjin-shogi", "大将", "spy", "--lang", "en"}).out,
              "spy beats general: player 2 wins\n");
    EXPECT_THAT(run_janken({"play", "gunjin-shogi"}).out, testing::HasSubstr("1 大将"));
    EXPECT_THAT(run_janken({"play", "gunjin-shogi", "--lang", "en"}).out,
                testing::HasSubstr("1 general"));
}

TEST(BuiltIns, LeaveAChildFreeToUseTheirLabelsForOtherHands) {
    const TempFolder folder;
    const std::string child = folder.write("child.yaml", R"(
extends: rps-15
hands: {fire: {aliases: [水]}, water: {labels: {ja: 火}}, gun: {aliases: [龙]}}
)");
    EXPECT_EQ(run_janken({"check", child, "--strict"}).status, 0);
    EXPECT_THAT(run_janken({"judge", child, "火", "水"}).out,
                testing::StartsWith("water beats fire"));
}

}  // namespace
}  // namespace janken::test
