// The YAML lexer, and the tree that is built from its tokens.
#include "janken/yaml/lexer.hpp"

#include <array>
#include <random>

#include <gmock/gmock.h>

#include "janken/format/keys.hpp"
#include "janken/text/quote.hpp"
#include "janken/yaml/tree.hpp"

namespace janken::yaml {
namespace {

/// Each token but for blanks, line ends and the end, as "kind(text)".
std::string spelt_tokens(std::string_view text, Draft draft = Draft::finished) {
    constexpr std::array kinds{"",      "",       "comment", "directive", "fence",  "open", "close",
                               "comma", "colon",  "dash",    "question",  "anchor", "tag",  "alias",
                               "plain", "quoted", "curly",   "unclosed",  "header", "more", ""};
    std::string spelt;
    for (const Token& token : lex(text, vocabulary(), draft)) {
        if (const std::string kind = kinds.at(static_cast<std::size_t>(token.kind));
            !kind.empty()) {
            const Span span = content_of(text, token);
            spelt.append(spelt.empty() ? "" : " ").append(kind).append("(");
            spelt.append(text.substr(span.begin, span.end - span.begin)).append(")");
        }
    }
    return spelt;
}

/// The text and the span of the node, and of all below it.
std::string spelt_node(const Node& node) {
    std::string spelt = std::string(node.text) + '@' + std::to_string(node.span.begin) + '-' +
                        std::to_string(node.span.end) + '(';
    for (const Node& child : node.children) {
        spelt += spelt_node(child);
    }
    return spelt + ')';
}

std::optional<Tree> tree_of(const std::string& text) {
    Diagnostics found;
    return parse(make_source("", text), vocabulary(), found);
}

TEST(Lexer, NamesEachPieceOfText) {
    EXPECT_EQ(spelt_tokens("---\n- &x !!str a b: [*x, 'c''d'] # e"),
              "directive(---) dash(-) anchor(&x) tag(!!str) plain(a b) colon(:) open([) alias(*x) "
              "comma(,) quoted('c''d') close(]) comment(# e)");
    EXPECT_EQ(spelt_tokens("a: |\n  b: #c\nd: e\n  f"),
              "plain(a) colon(:) header(|) more(b: #c) plain(d) colon(:) plain(e) more(f)");
    EXPECT_EQ(spelt_tokens("－　a：「b、“c”」"),
              "dash(－) plain(a) colon(：) open(「) plain(b) comma(、) curly(“c”) close(」)");
}

TEST(Lexer, TakesLookAlikesInProseForText) {
    EXPECT_EQ(spelt_tokens("name: 「a」 ＃b"), "plain(name) colon(:) plain(「a」 ＃b)");
    EXPECT_EQ(spelt_tokens("even: 「a」 ＃b"),
              "plain(even) colon(:) open(「) plain(a) close(」) comment(＃b)");
}

TEST(Lexer, GoesOnAfterAnUnclosedQuoteOrBracket) {
    EXPECT_EQ(spelt_tokens("a: \"b\nc: d"),
              "plain(a) colon(:) unclosed(\"b) plain(c) colon(:) plain(d)");
    EXPECT_EQ(spelt_tokens("a: [b\nc: d, e", Draft::unfinished),
              "plain(a) colon(:) open([) plain(b) plain(c) colon(:) plain(d, e)");
}

TEST(Lexer, PutsEveryByteOfAnyTextInOneToken) {
    const std::array pieces{"a",    "name", " ",  "  ", "\n", "\n  ", "\t", ":",     ": ",
                            "- ",   "? ",   ",",  "[",  "]",  "{",    "}",  "#",     "\"",
                            "'",    "\\",   "|",  "&",  "*",  "!<",   "%",  "---",   "```",
                            "\x01", "：",   "、", "「", "」", "“",    "　", "\u200b"};
    std::mt19937 random(1);
    for (int trial = 0; trial < 4000; ++trial) {
        std::string text;
        for (std::size_t left = random() % 14; left > 0; --left) {
            text += pieces.at(random() % pieces.size());
        }
        std::size_t at = 0;
        for (const Token& token :
             lex(text, vocabulary(), trial % 2 == 0 ? Draft::finished : Draft::unfinished)) {
            ASSERT_EQ(token.span.begin, at) << text;
            ASSERT_EQ(token.span.end == at, token.kind == Token::Kind::end) << text;
            at = token.span.end;
        }
        ASSERT_EQ(at, text.size()) << text;
    }
}

// A tab after the bracket keeps a list off the fast path, and moves nothing.
TEST(NumberRow, GivesTheTreeThatYamlCppGives) {
    const std::array pieces{"1",  "25", "-3", "0.5", "1/2", "62%", ",",
                            ", ", ", ", " ",  "-",   "%",   "x",   "\n "};
    const std::array frames{"a: @\nb: @", "- &x @\n- *x", "{a: @, b: [@, 7]}", "a:\n- @ # c\n- 1"};
    std::mt19937 random(1);
    int lists = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string items;
        for (std::size_t left = 1 + random() % 5; left > 0; --left) {
            items += pieces.at(random() % pieces.size());
        }
        const std::string frame = frames.at(random() % frames.size());
        const auto fast = tree_of(replace_each(frame, "@", "[ " + items + "]"));
        const auto general = tree_of(replace_each(frame, "@", "[\t" + items + "]"));
        ASSERT_EQ(fast.has_value(), general.has_value()) << items;
        if (fast && general) {
            ++lists;
            EXPECT_EQ(spelt_node(fast->root), spelt_node(general->root)) << items;
        }
    }
    EXPECT_GT(lists, 1000);
}

TEST(NumberRow, IsNeverAMap) {
    EXPECT_EQ(spelt_node(tree_of("{1}").value().root), "@0-3(1@1-2()@1-2())");
}

TEST(Tree, ViewsTheSourceAndCopiesOnlyWhatItSpellsDifferently) {
    const SourcePtr source = make_source("", R"([rock, "paper", "a\tb"])");
    Diagnostics found;
    const Tree tree = parse(source, vocabulary(), found).value();
    EXPECT_EQ(tree.root.children[0].text.data(), &source->text[1]);
    EXPECT_EQ(tree.root.children[1].text.data(), &source->text[8]);
    EXPECT_EQ(tree.root.children[2].text, "a\tb");
}

}  // namespace
}  // namespace janken::yaml
