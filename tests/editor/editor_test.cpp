// Completion, hover and rename. In each text, `|` is the cursor.
#include <gmock/gmock.h>

#include "janken/load/builtins.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "support/edits.hpp"
#include "tools/editor/completion.hpp"
#include "tools/editor/hover.hpp"
#include "tools/editor/problems.hpp"
#include "tools/editor/symbols.hpp"

namespace janken::editor {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

struct Typed {
    Buffer buffer;
    std::size_t offset;
};

Typed typed(const std::string& text) {
    return {open_buffer(replace_each(text, "|", ""), "game.yaml", no_files("none")),
            text.find('|')};
}

std::vector<std::string> offered(const std::string& text) {
    const auto [buffer, offset] = typed(text);
    std::vector<std::string> labels;
    for (const Choice& choice : complete(buffer, offset).choices) {
        labels.push_back(choice.label);
    }
    return labels;
}

std::string completed(const std::string& text, std::string_view label) {
    const auto [buffer, offset] = typed(text);
    const Completions found = complete(buffer, offset);
    for (const Choice& choice : found.choices) {
        if (choice.label == label) {
            return test::apply_edits(buffer.source().text, {{found.replaced, choice.text}});
        }
    }
    return "not offered";
}

std::string hovered(const std::string& text) {
    const auto [buffer, offset] = typed(text);
    return hover(buffer, offset).value_or(Hover{}).markdown;
}

/// The new text, or the refusal.
std::string renamed(const std::string& text, std::string_view name) {
    const auto [buffer, offset] = typed(text);
    const Symbol symbol = symbol_of(buffer, use_at(buffer, offset).value());
    try {
        require_own(buffer, symbol);
        return test::apply_edits(buffer.source().text, rename(buffer, symbol, name));
    } catch (const Failure& failure) {
        return failure.what();
    }
}

const std::string declared = "hands: [a, b]\ntiers: {t: [a, b]}\nsides: [x, y]\n";

TEST(Completion, OthersOnEitherSideOfARule) {
    for (const char* rest :
         {"rules:\n  - beats:\n      a: b\n      |", "rules:\n  - beats:\n      a: {b: cuts, |}",
          "rules: [{draws: {a: |"}) {
        EXPECT_THAT(offered(declared + rest), ElementsAre("a", "b", "t", "others")) << rest;
    }
    EXPECT_THAT(offered("hands: [a, others]\nrules: [beats: {a: |"), ElementsAre("a", "others"));
    EXPECT_THAT(offered("extends: pokemon\ncombine: |"), ElementsAre("multiply"));
}

TEST(Hover, KnowsOthersBansAndCompounds) {
    EXPECT_EQ(hovered("hands: [a, b, c, d]\nwithout: b\nrules: [beats: {c: a, a: oth|ers}]"),
              "`others` stands here for 1 hand\n\n`d`");
    EXPECT_EQ(hovered("extends: well\nwithout: [ro|ck]"),
              "`rock`\n\n`without` takes it out of the game");
    EXPECT_EQ(hovered("extends: well\nwithout: rock\nexpect: [beats: {pa|per: well}]"),
              "`paper`\n\nBeats `well`\n\nLoses to `scissors`");
    EXPECT_THAT(hovered("extends: pokemon\ncompounds: {gol|em: [rock, ground]}"),
                HasSubstr("`golem` is made of `rock` and `ground`\n\nAs `attacker`"));
}

TEST(Rename, ReachesBansAndPartsAndSparesTheKeyword) {
    EXPECT_EQ(renamed("hands: [a|, b, c]\nwithout: a\nchart: {a: 1}\ncompounds: {d: [a, b]}", "z"),
              "hands: [z, b, c]\nwithout: z\nchart: {z: 1}\ncompounds: {d: [z, b]}");
    EXPECT_THAT(renamed("hands: [a, b|]\nrules: [beats: {a: others}]", "others"),
                HasSubstr("keyword"));
}

TEST(Completion, HandsAndTiersWhereverTheyMayStand) {
    for (const char* rest :
         {"rules:\n  - cycle: [|", "rules:\n  - cycle: [a, |]", "rules:\n- ladder: |",
          "rules:\n- ladder:\n  - a\n  - |", "rules:\n  - cycle: [a,\n      |\nname: x",
          "overrides:\n  - beats: {|", "expect:\n  - beats: {a: [b, |", "without: [|",
          "rules: [draws: [|", "rules：\n　－　cycle：「a、|", "name: [x\nrules:\n- cycle: [|",
          "rules:\n- cycle: [a\n- cycle: &all [\"]\", |", "points:\n  win: {|", "chart:\n  a: {|",
          "points:\n  win: [2, {a: {|", "allow: [{useless-hand: [|"}) {
        EXPECT_THAT(offered(declared + rest), ElementsAre("a", "b", "t")) << rest;
    }
}

TEST(Completion, NothingWhereTheAuthorInvents) {
    for (const char* rest :
         {"name: |", "description: >\n  a\n  |", "rules:\n- cycle: [a, b] # |", "# rules: [|",
          "rules:\n- beats: {a: {b: |", "points: {win: |", "chart:\n  a: [1, |",
          "rules:\n- steps: [|", "rules:\n- cycle: [a, b]\n|- x"}) {
        const std::string text = declared + rest;
        EXPECT_THAT(offered(text), Not(Contains("a"))) << rest;
    }
    EXPECT_THAT(offered("hands: [a, |"), IsEmpty());
    EXPECT_THAT(offered("hands:\n  a: {data: {|"), IsEmpty());
}

TEST(Completion, WithoutHandsTheUnfinishedRuleLendsItsOwn) {
    EXPECT_THAT(offered("rules:\n  - beats:\n      fox: hen\n      hen: [vi|"),
                ElementsAre("fox", "hen"));
    EXPECT_THAT(offered("rules:\n  - cycle: [fox, hen, fo|]"), ElementsAre("fox", "hen"));
    EXPECT_THAT(offered("rules:\n  - beats:\n      fox: hen\n      h|\n      elk: fox"),
                ElementsAre("fox", "hen", "elk"));
    EXPECT_THAT(offered("extends: classic\noverrides:\n  - beats: {|"), Contains("scissors"));
}

TEST(Completion, KeysAndWords) {
    for (const auto& [text, label] : std::vector<std::pair<std::string, std::string>>{
             {"|", "rules"},
             {"rules:\n  - cycle: [a, b]\nov|", "overrides"},
             {"{\"name\": \"x\", |", "hands"},
             {"hands:\n  a:\n    |", "aliases"},
             {"hands:\n  a: {code: 1, |}", "labels"},
             {"rules:\n  - |", "cycle"},
             {"rules:\n  - cycle: [a, b]\n    |", "reach"},
             {"rules:\n  - cycle: [a, b]\n    reach: |", "half"},
             {"points:\n  |", "always"},
             {"translations:\n  ja:\n    |", "verbs"},
             {"extends: |", "lizard-spock"},
             {"expect: [|", "balanced"},
             {"expect:\n  - |", "beats"},
             {"allow: [twin-hands, |", "dominated-hand"},
             {declared + "mirror-winner: |", "y"},
             {declared + "rules:\n- beats: {a: b}\n  as: |", "x"},
         }) {
        EXPECT_THAT(offered(text), Contains(label)) << text;
    }
    EXPECT_THAT(offered("allow: [|"), Not(Contains("gap")));
    EXPECT_THAT(offered("rules:\n  - |"), Not(Contains("hands")));
}

TEST(Completion, InsertsValidYaml) {
    const std::string start = "hands: [\"a, b\", video game]\nrules: [ladder: [";
    EXPECT_EQ(completed(start + "a|]]", "a, b"), start + "\"a, b\"]]");
    EXPECT_EQ(completed(start + "\"a, |\"]]", "a, b"), start + "\"a, b\"]]");
    EXPECT_EQ(completed(start + "video g|]]", "video game"), start + "video game]]");
    EXPECT_EQ(completed(start + "“v|”]]", "video game"), start + "“video game”]]");
    EXPECT_EQ(completed("ru|", "rules"), "rules: ");
    EXPECT_EQ(completed("ru|: []", "rules"), "rules: []");
    EXPECT_EQ(completed("extends:|", "classic"), "extends: classic");
}

TEST(Hover, SaysHowAHandFares) {
    EXPECT_EQ(hovered("hands: [a, b, c, d, e]\nrules:\n- beats: {|a: b, c: a}\n- draws: {a: d}"),
              "`a`\n\nBeats `b`\n\nLoses to `c`\n\nDraws with `d`\n\nUndecided against `e`");
    EXPECT_EQ(hovered("hands: [|a, b]\nsides: [x, y: b]\nrules: [beats: {a: b}]\npoints: {win: 3}"),
              "`a`\n\nAs `x`:\n\nBeats `b` (3 to 0)");
    EXPECT_EQ(hovered("tiers: {t: [a, b]}\nrules: [ladder: t|]"),
              "`t` is a tier of 2 hands\n\n`a` and `b`");
    EXPECT_EQ(hovered("rules: [ladder: [|a, \"`<b>`\"]]"), "`a`\n\nBeats ``` `<b>` ```");
}

TEST(Hover, GivesTheHelpOfAKeyButNotOfAHandThatIsSpeltLikeOne) {
    EXPECT_THAT(hovered("rules:\n  - cy|cle: [a, b"), HasSubstr("the last beats the first"));
    EXPECT_THAT(hovered("{\"ext|ends\": \"classic\"}"), HasSubstr("built-in"));
    EXPECT_THAT(hovered("expect: [|decisive]"), HasSubstr("never draw"));
    EXPECT_THAT(hovered("rules: [beats: {cy|cle: b}]"), HasSubstr("Beats `b`"));
    EXPECT_EQ(hovered("name: ru|les"), "");
}

TEST(Rename, ReachesEveryUseOfTheNameAndNothingElse) {
    const char* everywhere =
        "name: owl\nhands:\n  |@: {aliases: [o]}\n  elk:\n  yak:\ntiers: {t: [@, elk]}\n"
        "sides: [x: [@, yak], y]\nrules:\n- ladder: [o, elk, yak]  # owl\n"
        "- beats: {@: {elk: owl}}\npoints: {win: {@: 2, elk: {yak: 3}}, loss: {elk: {@: 1}}}\n"
        "expect: [beats: {@: yak}]\nallow: [useless-hand: [@]]\n";
    for (const std::string text :
         {everywhere, "hands: [|@, elk]\nchart: {@: {elk: 2}, elk: {@: 3}}\notherwise: 1\n",
          "hands: &all [|@, elk, yak]\nrules: [cycle: *all]\n",
          "tiers: {@: [a, b]}\nrules: [ladder: |@, beats: {c: @}]\n",
          "{\"rules\": [{\"ladder\": [\"|@\", \"elk\"]}]}"}) {
        EXPECT_EQ(renamed(replace_each(text, "@", "owl"), "emu"),
                  replace_each(replace_each(text, "@", "emu"), "|", ""));
    }
}

TEST(Rename, QuotesOrRefuses) {
    const std::string text = "hands: {|a: , b: {aliases: [bee]}}\ntiers: {t: [a]}\n";
    EXPECT_THAT(renamed(text, "x: y"), HasSubstr("{t: [\"x: y\"]}"));
    EXPECT_THAT(renamed(text, "A"), HasSubstr("{t: [A]}"));
    for (const char* taken : {"b", "ＢＥＥ", "T"}) {
        EXPECT_THAT(renamed(text, taken), HasSubstr("is taken"));
    }
    EXPECT_THAT(renamed(text, " "), HasSubstr("a letter"));
    EXPECT_THAT(renamed(text, std::string(201, 'x')), HasSubstr("200 bytes"));
    EXPECT_THAT(renamed(text + "rules: [ladder: [a, b", "x"), HasSubstr("fix them first"));
    EXPECT_THAT(renamed("extends: classic\nhands: {|rock: }", "x"), HasSubstr("inherited"));
}

TEST(Edits, TowardsATextCutNoCharacter) {
    const Buffer buffer = typed("a: 🦎 グ").buffer;
    for (const std::string text :
         {"a: 🦊 グ", "a: 🦎 ぐ", "a: 😎 グ", "a: 🦎 グ", "", "a: a: 🦎 グ"}) {
        const Edit edit = edit_towards(buffer, text);
        EXPECT_EQ(test::apply_edits(buffer.source().text, {edit}), text);
        EXPECT_EQ(find_invalid_utf8(edit.text), std::string::npos);
    }
}

TEST(Cursor, EveryOffsetOfABuiltinHasAWordOnItsLineAndAPointOfItsOwn) {
    const Buffer buffer = typed(std::string(*builtin_text("glico"))).buffer;
    const Source& source = buffer.source();
    for (std::size_t offset = 0; offset < source.text.size(); ++offset) {
        if (!is_continuation_byte(source.text[offset])) {
            const Span word = complete(buffer, offset).replaced;
            EXPECT_EQ(line_of(source, word.begin), line_of(source, offset));
            EXPECT_EQ(offset_of(buffer, point_of(buffer, source, offset)), offset);
        }
    }
}

}  // namespace
}  // namespace janken::editor
