#include <gmock/gmock.h>

#include "io/escape.hpp"
#include "janken/format/keys.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/tree.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

TEST(Fold, IgnoresCaseWidthSpacesSelectorsAndSkinTones) {
    for (const char* typed : {"ROCK", " rock\t", "Ｒｏｃｋ", "\u3000rock\u00a0", "ro\u200bck"}) {
        EXPECT_EQ(fold(typed), "rock") << typed;
    }
    EXPECT_EQ(fold("ｸﾞｰ"), "グー");
    EXPECT_EQ(fold("✊🏽"), "✊");
    EXPECT_EQ(fold("✌\ufe0f"), "✌");
    EXPECT_EQ(fold("Straße"), "strasse");
    EXPECT_EQ(fold("e\u0301"), "é");
    EXPECT_EQ(fold("℡"), "tel");
    EXPECT_EQ(fold("\ufe0f"), "");
    EXPECT_EQ(fold("a\xff"), "a\ufffd");
}

TEST(Fold, ReadsWholeNumbersAsSpreadsheetsWriteThem) {
    for (const char* one : {"1", "01", "+1", "1.0", "1.000", "1,0"}) {
        EXPECT_EQ(whole_number(one), 1) << one;
    }
    EXPECT_EQ(whole_number("-3"), -3);
    for (const char* other :
         {"", "1.5", "1,000", "1e0", "1.", "+-1", "0x1", "99999999999999999999"}) {
        EXPECT_EQ(whole_number(other), std::nullopt) << other;
    }
}

TEST(Display, MeasuresByGrapheme) {
    EXPECT_EQ(display_width("グー"), 4);
    EXPECT_EQ(display_width("ｸﾞｰ"), 3);
    EXPECT_EQ(display_width("e\u0301"), 1);
    for (const char* emoji : {"✌️", "✊🏽", "👨‍👩‍👧", "🇯🇵"}) {
        EXPECT_EQ(display_width(emoji), 2) << emoji;
    }
    EXPECT_EQ(pad_left("グー", 5), " グー");
    EXPECT_EQ(shorten("グーチョキ", 6), "グー…");
    EXPECT_EQ(shorten("グーチ", 6), "グーチ");
    EXPECT_EQ(wrap("add `a: b` or c", 8, " "), "add\n `a: b`\n or c");
}

TEST(Display, SpellsOutWhatWouldSteerATerminal) {
    std::string text = "a\x1b[2J\n\xff";
    append_utf8(text, 0x202E);
    append_utf8(text, 0x9B);
    EXPECT_EQ(printable(text), R"(a\x1b[2J\n\xff\u{202e}\u{9b})");
}

TEST(Prose, CountsAndLists) {
    EXPECT_EQ(count_of(1, "pair"), "1 pair");
    EXPECT_EQ(count_of(1005050, "pair"), "1,005,050 pairs");
    EXPECT_EQ(list_of(numbered_names(3)), "h0, h1 and h2");
    EXPECT_EQ(list_of(numbered_names(9), "or", 2), "h0, h1 or 7 more");
}

TEST(Prose, SuggestsOnlyNearMisses) {
    const std::vector<std::string> names{"rock", "scissors", "videogame"};
    EXPECT_EQ(near_miss("rcok", names), 0);
    EXPECT_EQ(near_miss("Sissors", names), 1);
    EXPECT_EQ(near_miss("video-game", names), 2);
    EXPECT_EQ(near_miss("pebble", names), std::nullopt);
}

TEST(Quote, AnyTextReadsBackFromYaml) {
    const std::u32string alphabet =
        U"an1 :,#-?[]{}&*!|>'\"%@`~\\\t\n\x01\x7f\x85\u00a0：，、「」“”ー\u3000グ✊\ufeff";
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (std::size_t left = 1 + random() % 4; left > 0; --left) {
            append_utf8(text, alphabet[random() % alphabet.size()]);
        }
        const std::string scalar = yaml_scalar(text);
        Diagnostics found;
        const auto tree = yaml::parse(
            make_source("", std::string(scalar).append(": [").append(scalar).append("]\n")),
            vocabulary(), found);
        ASSERT_TRUE(tree) << scalar;
        EXPECT_EQ(tree->root.children[0].text, text);
        EXPECT_EQ(tree->root.children[1].children[0].text, text);
    }
    EXPECT_EQ(yaml_list(std::vector<std::string>{"no", "007", "video game", "グー"}),
              R"(["no", "007", video game, グー])");
}

TEST(Escape, GuardsSpreadsheetCellsReversibly) {
    EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
    EXPECT_EQ(csv_cell(" @x,\"y\""), "\"' @x,\"\"y\"\"\"");
    EXPECT_EQ(csv_cell("-1"), "-1");
    EXPECT_EQ(csv_cell("a|b", '|'), "\"a|b\"");
    for (const char* text : {"=1", "'=1", "''-x", "'tis", "＝1", "-", "rock"}) {
        EXPECT_EQ(unguarded(csv_cell(text)), text);
    }
    EXPECT_EQ(markup_text("<a b=\"c\">&'\x01"), "&lt;a b=&quot;c&quot;&gt;&amp;&#39;\\x01");
}

}  // namespace
}  // namespace janken::test
