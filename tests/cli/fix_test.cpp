// `check --fix`, and the fixes for mistyped rules.
#include "api/fix.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "janken/format/keys.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/quote.hpp"
#include "ruleset/loading.hpp"
#include "support/edits.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using ::testing::HasSubstr;

/// In these tests, " / " stands for a line end.
std::string in_lines(std::string_view text) {
    return replace_each(text, " / ", "\n") + '\n';
}

std::string with_safe_fixes(const std::string& bytes) {
    return fix_ruleset(bytes, "test.yaml").bytes;
}

std::string with_first_fix(const std::string& text) {
    return apply_edits(text, check(text).diagnostics.at(0).fix);
}

/// Whether the game is the one in which a beats b, b beats c, and c beats a.
bool is_the_ring(const std::string& text) {
    const std::optional<Ruleset> game = check(text).ruleset;
    const auto beats = [&](const char* winner, const char* loser) {
        return relation_of(*game).beats(find_hand(game->hands, winner).value(),
                                        find_hand(game->hands, loser).value());
    };
    return game && game->hands.size() == 3 && beats("a", "b") && beats("b", "c") && beats("c", "a");
}

TEST(Fix, MendsEachSlipThatHasOneMeaning) {
    for (const char* slip : {
             "rules: /   - a > b > c > a",
             "rules: /   - a < c < b < a",
             "rules: /   - a＞b＞c＞a",
             "rules: a beats b beats c beats a",
             "rules: /   - a beats b /   - c loses to b /   - a is beaten by c.",
             "rules: /   - a beats b, b beats c; c > a",
             "rules: /   a beats b /   b beats c /   c beats a",
             "- a beats b / - beats: {b: c, c: a}",
             "rules: /   - loses: {b: a, c: b, a: c}",
             "rules: /   - beaten_by: /       b: [a] /       c: b /       a: c",
             "rules: [a beats b, loses-to: {c: b}, {c beats: a}]",
             "rules: /   - a: {beats: b, loses: c} /   - b: beats c",
             "rules: /   a: /     beats: b /     loses: c /   b: /     beats: c",
             "rules: /   - {winner: a, loser: b} /   - loser: c /     winner: b /   - c > a",
             "rules: /   - beats: /     - a: b /     - b: c /     - c: a",
             "rules: /   - beats: /     a: b /     b: c /     c: a",
             "rules: /   - beats: {a:b, b:c, c:a}",
             "rules: /   - beats: {a: b} /     beats: {b: c, c: a}",
             "rules: /   - beats: a > b /   - beats {b: c} /   - beats:{c: a}",
             "rules: /   - cycle:[a, b, c]",
             "rules: /   - cycle: a > b > c",
             "rules: /   - cycle: [a > b > c > a]",
             "rules: /   - cycle: a, b, c",
             "rules: /   - cycle: [a, c, b] /   - steps: [2]",
             "rules: /   cycle: [a, c, b] /   steps: [2]",
             "rules: /   -cycle: [a, b, c]",
             "rules: {cycle: [a, b, c]}",
             "rules: / cycle: [a, b, c]",
             "name: x / beats: /   a: b /   b: c /   c: a / expect: balancd",
             "rules / \t- beats: / \t\ta: b / \t\tb: c / \t\tc: a",
             "```yaml / rule: /   - cycel: [a, b, c] / expect: [a beats b] / ```",
         }) {
        EXPECT_TRUE(is_the_ring(with_safe_fixes(in_lines(slip)))) << slip;
    }
}

TEST(Fix, OnlyOffersAFixThatMightBeWrong) {
    for (const char* slip : {
             "a: b / b: c / c: a",
             "rules: /   a: b /   b: [c] /   c: a",
             "rules: /   - a: b /     b: c /     c: a",
             "rules: /   - a: b /   - beats: {b: c, c: a}",
             "rules: [{a: b, b: c, c: a}]",
             "rules: /   - a -> b -> c -> a",
             "rules: /   - [a, b, c]",
             "rules: /   - a, b, c",
             "rules: /   - a crushes b /   - beats: {b: c, c: a}",
             "rules: /   - beats: [a, b] /   - beats: {b: c, c: a}",
             "rules: /   - loop: [a, b, c]",
         }) {
        const std::string text = in_lines(slip);
        EXPECT_EQ(with_safe_fixes(text), text);
        EXPECT_TRUE(is_the_ring(with_first_fix(text))) << slip;
    }
}

TEST(Fix, NeverDecidesAPairOrAllowsAWarning) {
    for (const char* slip : {
             "rules: [cycle: [a, b, c, d]]",
             "rules: [cycle: [a, b, c, d, e]]",
             "rules: [cycle: [rock, paper, scissors]]",
             "rules: [a > b > c]",
             "hands: [cat, dog] / rules: [beats: {rat: dog}]",
             "hands: [a, b] / otherwise: drew",
             "extends: classic / allow: [unused_allow]",
             "extends: classic / expect: [unbalanced]",
             "extends: classic / expect: [ncyclic]",
             "extends: classic / beats: {paper: scissors}",
             "rules: [a never beats b]",
         }) {
        EXPECT_EQ(with_safe_fixes(in_lines(slip)), in_lines(slip));
    }
}

TEST(Fix, LeadsFromEverydayWordsToOthers) {
    const std::string start = "extends: classic / hands: [fire] / rules: /   - ";
    for (const char* rule :
         {"fire beats everything", "fire beats all the others", "beats: {fire: the rest}"}) {
        const std::string text = in_lines(start + rule);
        EXPECT_EQ(with_safe_fixes(text), text);
        EXPECT_EQ(with_first_fix(text), in_lines(start + "beats: {fire: others}"));
    }
}

TEST(Help, NamesTheSlipThatWasMade) {
    for (const auto& [text, help] : std::vector<std::pair<const char*, const char*>>{
             {"rules: [beats: {a: eats b, b: eats c, c: eats a}]", "goes after the loser"},
             {"hands: [a, b] / rules: [beats: {a: eats b}]", "`{b: eats}`"},
             {"hands: [a, b] / rules: [beats: {a: {eats: b}}]", "`{b: eats}`"},
             {"hands: [a, b, c] / rules: [beats: {a: all but b, b: c}]", "write `others`"},
             {"rules: [{beats: {a: b}, verb: eats}]", "goes after the loser"},
             {"rules: /   - beats: /       a: b /       a, b: c", "an entry of its own"},
             {"rules: [cycle: [a, b, c, d, e, reach: 2]]", "`reach` goes in its rule"},
             {"rules: [{cycle: [a, b, c, d, e], beats: 2}]", "`reach` says"},
             {"rules: [{cycle: [a, b, c, d, e], steps: 2}]", "`reach: 3`"},
             {"hands: [a, b] / rules: [otherwise: draw]", "at the top level"},
             {"hands: {a: {beats: b}, b: {}}", "under `rules:`"},
             {"hands: [a, b, c] / rules: [{beats: {a: others}, except: b}]", "a rule of its own"},
         }) {
        const Diagnostics found = check(in_lines(text)).diagnostics;
        ASSERT_EQ(found.size(), 1) << text;
        EXPECT_THAT(found[0].help, HasSubstr(help));
    }
}

TEST(Fix, JoinsAHandsTwoEntriesAndKeepsComments) {
    EXPECT_EQ(
        with_safe_fixes(in_lines("rules: /   - beats: /       a: b # one /       a: c # two")),
        in_lines("rules: /   # one /   - beats: {a: [b, c]} # two"));
}

TEST(Fix, LeavesAnchorsAlone) {
    const std::string text = in_lines("rules: /   - loses: {b: &top a} /   - beats: {*top : c}");
    EXPECT_EQ(with_safe_fixes(text), text);
}

TEST(Fix, KeepsJsonAsJson) {
    const auto expect_json = [](const std::string& text, const char* expected) {
        EXPECT_EQ(nlohmann::json::parse(with_first_fix(text)), nlohmann::json::parse(expected));
    };
    expect_json(R"({"rules": ["a > 2 > c > a"]})", R"({"rules": [{"cycle": ["a", "2", "c"]}]})");
    expect_json(R"({"rules": [{"loses": {"b": "a"}}]})", R"({"rules": [{"beats": {"a": "b"}}]})");
    expect_json(R"({"a": "b"})", R"({"rules": [{"beats": {"a": "b"}}]})");
    expect_json(R"({"rules": {"a": "b"}})", R"({"rules": [{"beats": {"a": "b"}}]})");
    expect_json(R"({"extend": "classic"})", R"({"extends": "classic"})");
    expect_json("{\n  \"hands\": [1, 2]\n}", R"({"hands": [1, 2], "otherwise": "draw"})");
    expect_json(R"({"extends": "classic", "hands": {"rock": 7}})",
                R"({"extends": "classic", "hands": {"rock": {"code": 7}}})");
}

TEST(Fix, OffersNoneThatBreaksAnExpectation) {
    for (const char* text : {"hands: [elf, dwarf, orc] / expect: [beats: {elf: orc}]",
                             "hands: [elf, dwarf, orc] / expect: [cyclic]",
                             "rules: [cycle: [a, b, c, d, e]] / expect: [draws: {a: c}]"}) {
        const Diagnostic gap = check(in_lines(text)).diagnostics.at(0);
        EXPECT_THAT(gap.fix, ::testing::IsEmpty());
        EXPECT_THAT(gap.help, ::testing::StartsWith("name the winner"));
        EXPECT_THAT(gap.help, ::testing::Not(HasSubstr("otherwise")));
    }
    EXPECT_TRUE(check(with_first_fix(in_lines("hands: [a, b] / expect: [acyclic]"))).ruleset);
}

std::multiset<std::string> comments_of(const std::string& text) {
    std::multiset<std::string> comments;
    for (const yaml::Token& token : yaml::lex(text, vocabulary())) {
        if (token.kind == yaml::Token::Kind::comment) {
            comments.insert(text.substr(token.span.begin, token.span.end - token.span.begin));
        }
    }
    return comments;
}

void expect_no_new_error(const std::string& before, const std::string& after) {
    std::map<Code, int> growth;
    for (const auto& [text, step] : {std::pair(before, -1), std::pair(after, 1)}) {
        for (const Diagnostic& found : check(text).diagnostics) {
            growth[found.code] += is_error(found) ? step : 0;
        }
    }
    EXPECT_THAT(growth, ::testing::Each(::testing::Pair(::testing::_, ::testing::Le(0)))) << after;
}

TEST(Fix, DoesNoHarmToAnyGoldenFile) {
    int changed = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/golden"))) {
        const Decoded decoded = decode(read_text(entry.path()));
        if (entry.path().extension() != ".yaml" || decoded.fault) {
            continue;
        }
        SCOPED_TRACE(entry.path());
        const std::string text = "# First.\n" + decoded.text + "# Last.\n";
        for (const Diagnostic& found : check(text).diagnostics) {
            if (!found.fix.empty()) {
                expect_no_new_error(text, apply_edits(text, found.fix));
            }
        }
        const std::string fixed = with_safe_fixes(text);
        if (fixed == text) {
            continue;
        }
        ++changed;
        expect_no_new_error(text, fixed);
        EXPECT_EQ(with_safe_fixes(fixed), fixed);
        EXPECT_EQ(comments_of(fixed), comments_of(text));
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            const auto saved = [&](const std::string& plain) {
                return encode("\uFEFF" + replace_each(plain, "\n", "\r\n"), encoding);
            };
            EXPECT_EQ(with_safe_fixes(saved(text)), saved(fixed));
        }
    }
    EXPECT_GE(changed, 15);
}

TEST(CheckFix, RewritesTheFileAndReportsWhatIsLeft) {
    const TempFolder folder;
    const std::string file = folder.write("game.yaml", in_lines("rules: /   - a > b > c > d > a"));
    EXPECT_THAT(run_janken({"check", file}).err, HasSubstr("`--fix` applies 1 safe fix"));
    const Ran ran = run_janken({"check", "--fix", "--format", "json", file});
    const auto json = nlohmann::json::parse(ran.out);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(json["fixed"][0]["code"], "bad-value");
    EXPECT_EQ(json["diagnostics"][0]["code"], "gap");
    EXPECT_EQ(json["diagnostics"][0]["safe"], false);
    EXPECT_EQ(read_text(file), in_lines("rules: /   - cycle: [a, b, c, d]"));
    std::filesystem::last_write_time(file, {});
    run_janken({"check", "--fix", file});
    EXPECT_EQ(std::filesystem::last_write_time(file), std::filesystem::file_time_type{});
}

TEST(CheckFix, ChangesOnlyTheFilesThatAreNamed) {
    const TempFolder folder;
    const std::string child =
        folder.write("a.yaml", in_lines("extends: b.yaml / rules: /   - cycle: a, b, c"));
    const std::string parent = folder.write("b.yaml", "rules: [a > b > c > a]");
    EXPECT_EQ(run_janken({"check", "--fix", child}).status, 1);
    EXPECT_EQ(read_text(parent), "rules: [a > b > c > a]");
    EXPECT_EQ(run_janken({"check", "--fix", folder.path().string(), "classic"}).status, 0);
    EXPECT_EQ(run_janken({"check", "--fix", "-"}, "extends: classic").status, 2);
    EXPECT_THAT(run_janken({"check", "--fix", parent + "x"}).err, HasSubstr("cannot read"));
}

TEST(CheckFixExternal, AWriteThatFailsHalfWayLeavesTheOldFileWhole) {
    const TempFolder folder;
    const std::string game = "rules: [a > b > c > a]  # " + std::string(2000, 'x');
    const std::string file = folder.write("game.yaml", game);
    const Ran ran = run_shell(
        "ulimit -f 1; " + program() + " check game.yaml --fix --format github", folder.path());
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("which is unchanged"));
    EXPECT_EQ(read_text(file), game);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(CheckSarif, NamesALineOfABuiltinOnlyInTheMessage) {
    const Ran ran = run_janken({"check", "--format", "sarif", "-"},
                               "extends: classic\nrules: [beats: {rock: paper}]");
    const auto result = nlohmann::json::parse(ran.out)["runs"][0]["results"][0];
    EXPECT_FALSE(result.contains("relatedLocations"));
    EXPECT_THAT(result["message"]["text"].dump(), HasSubstr("classic:"));
}

}  // namespace
}  // namespace janken::test
