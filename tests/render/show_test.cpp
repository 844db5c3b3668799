#include <sstream>

#include <gmock/gmock.h>

#include "apps/cli/run.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/display.hpp"
#include "janken/text/unicode.hpp"
#include "render/svg/svg.hpp"
#include "render/text/formats.hpp"
#include "render/view/labels.hpp"
#include "render/view/view.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string shown(const std::string& ruleset, const std::string& format,
                  const std::string& input = "") {
    const Ran ran = run_janken({"show", ruleset, "--format", format}, input);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return ran.out;
}

/// The letters of each hand's rows in a matrix of `numbered_names`, joined across the panels.
std::map<std::string, std::string> letters_by_hand(std::string_view matrix) {
    std::map<std::string, std::string> letters;
    for (const std::string_view line : emit::lines_of(matrix)) {
        const std::size_t name = line.find('h');
        if (name != std::string_view::npos && name == line.find_first_not_of("0123456789 ") &&
            line.find_last_of("WLD") + 1 == line.size()) {
            std::string& row = letters[std::string(line.substr(name, line.find(' ', name) - name))];
            std::copy_if(line.begin(), line.end(), std::back_inserter(row),
                         [](char c) { return c == 'W' || c == 'L' || c == 'D'; });
        }
    }
    return letters;
}

TEST(ShowText, AlignsJapaneseAndEmoji) {
    EXPECT_EQ(
        shown("-", "text",
              "name: Hands\nrules: [beats: {グー: {✌️: blunts}}, cycle: [グー, ✌️, "
              "paper]]"),
        "Hands\n"
        "\n"
        "       グー  ✌️  paper\n"
        "グー     D    W    L\n"
        "✌️       L    D    W\n"
        "paper    W    L    D\n"
        "\n"
        "The row's hand wins (W), loses (L) or draws (D).\n"
        "\n"
        "グー blunts ✌️\n");
}

TEST(ShowText, HasEveryCellAndFitsAnyWidth) {
    for (const std::size_t size : {5U, 15U, 31U, 60U, 101U, 121U}) {
        const std::vector<std::string> names = numbered_names(size);
        const std::size_t reach = size / 3;
        const Ruleset ruleset = ruleset_of(yaml_of(cycle_relation(size, reach), names));
        std::string row = "D" + std::string(reach, 'W') + std::string(size - 1 - 2 * reach, 'D') +
                          std::string(reach, 'L');
        std::map<std::string, std::string> expected;
        for (const std::string& name : names) {
            expected[name] = row;
            std::rotate(row.rbegin(), row.rbegin() + 1, row.rend());
        }
        for (std::size_t columns = 30; columns < 150; columns += 3) {
            const std::string matrix = draw_matrix({ruleset, "", columns});
            ASSERT_EQ(letters_by_hand(matrix), expected) << matrix;
            for (const std::string_view line : emit::lines_of(matrix)) {
                ASSERT_LE(display_width(line), columns) << matrix;
            }
        }
    }
}

TEST(ShowText, PutsAShuffledCycleInItsOrder) {
    const std::string yaml = "hands: [a, d, b, e, c]\nrules: [{cycle: [a, b, c, d, e], reach: 2}]";
    EXPECT_THAT(shown("-", "text", yaml), HasSubstr("   a  b  c  d  e\na  D  W  W  L  L\n"));
}

TEST(ShowText, IsColouredOnlyOnRequest) {
    EXPECT_THAT(draw_matrix({builtin("classic"), "", 80, {.colour = true}}),
                HasSubstr("\x1b[1;32mW\x1b[0m"));
    EXPECT_THAT(shown("classic", "text"), Not(HasSubstr("\x1b")));
}

TEST(ShowCsv, HasARowAHandInTheOrderOfTheFile) {
    EXPECT_EQ(shown("emperor-slave", "csv"),
              ",rock,scissors,paper,slave,emperor\n"
              "rock,D,W,L,W,L\nscissors,L,D,W,W,L\npaper,W,L,D,W,L\n"
              "slave,L,L,L,D,W\nemperor,W,W,W,L,D\n");
}

TEST(ShowCsv, GuardsNamesFromASpreadsheet) {
    EXPECT_EQ(shown("-", "csv", R"(rules: [ladder: ["=1+1", 'a"b']])"),
              ",'=1+1,\"a\"\"b\"\n'=1+1,D,W\n\"a\"\"b\",L,D\n");
}

TEST(ShowMarkdown, EscapesWhatWouldBeMarkup) {
    EXPECT_THAT(shown("-", "markdown", R"(rules: [ladder: ["a|b", "<b>", "_$"]])"),
                StartsWith(R"(|           | a\|b | \<b\> | \_\$ |
| --------- | :--: | :---: | :--: |
| **a\|b**  | D    | W     | W    |
| **\<b\>** | L    | D     | W    |
| **\_\$**  | L    | L     | D    |
)"));
}

TEST(ShowMarkdown, ImportsAgainWhateverTheNames) {
    const std::string yaml = R"(rules: [ladder: ['"', "'=x", =y, 'a"b', "a|b"]])";
    const Ran imported = run_janken({"import", "-"}, shown("-", "markdown", yaml));
    EXPECT_EQ(shown("-", "csv", imported.out), shown("-", "csv", yaml));
}

TEST(ShowMarkdown, AndCsvOfAChartImportAgain) {
    for (const std::string format : {"markdown", "csv"}) {
        const Ran imported =
            run_janken({"import", "-", "--chart", "--sides", "attacker,defender", "--even", "1"},
                       shown("pokemon", format));
        EXPECT_EQ(shown("-", "csv", imported.out), shown("pokemon", "csv"));
        const Ran square = run_janken({"import", "-", "--chart"}, shown("undercut", format));
        EXPECT_EQ(shown("-", "csv", square.out), shown("undercut", "csv"));
    }
}

TEST(ShowNfg, RunsThroughTheFirstPlayersHandsFirst) {
    EXPECT_EQ(shown("-", "nfg", "name: 'A \"B\" \\'\nrules: [ladder: [high, low]]"),
              "NFG 1 R \"A <U+0022>B<U+0022> <U+005C> (high, low)\" "
              "{ \"Player 1\" \"Player 2\" } { 2 2 }\n"
              "\n0 0 -1 1\n1 -1 0 0\n");
}

TEST(ShowNfg, HasNoRunOfSpacesInALabel) {
    EXPECT_THAT(shown("-", "nfg", "sides: [red team, red  team]\nrules: [ladder: [a, b]]"),
                HasSubstr(R"({ "red team" "red <U+0020>team" })"));
}

TEST(ShowNfg, HasATitleInAscii) {
    EXPECT_THAT(
        shown("-", "nfg",
              "name: 拳\nhands: {火: {labels: {en: fire}}, é: {}}\nrules: [ladder: [火, é]]"),
        StartsWith(R"x(NFG 1 R "<U+62F3> (fire, <U+00E9>)")x"));
    for (const std::string& name : builtin_names()) {
        EXPECT_TRUE(is_ascii(run_janken({"show", name, "--format", "nfg", "--lang", "ja"}).out));
    }
}

TEST(ShowText, NamesTheSidesAndShowsWhatAWinIsWorth) {
    EXPECT_THAT(shown("e-card", "text"), HasSubstr("emperor \\ slave  slave  citizen\n"
                                                   "emperor          L 0:5  W 1:0\n"
                                                   "citizen          W 1:0  D 0:0\n"));
    EXPECT_THAT(shown("glico", "text"), HasSubstr("rock      D 0   W 3       L 0\n"));
}

TEST(ShowText, SaysOnWhichSideAVerbHolds) {
    EXPECT_THAT(shown("-", "text",
                      "sides: [red, blue]\nrules: [beats: {a: {b: tops}, c: b}, "
                      "draws: {c: {a: meets}}]\noverrides: [{beats: {b: {c: trips}}, as: blue}]"),
                testing::EndsWith("\n\na tops b\nb trips c (as blue)\nc meets a\n"));
}

TEST(ShowCsv, WritesAChartAsItsAuthorDid) {
    EXPECT_EQ(shown("-", "csv", "hands: [a, b]\nchart: {a: [50%, 62.5%], b: [37.5%, 50%]}"),
              "row \\ column,a,b\na,50%,62.5%\nb,37.5%,50%\n");
}

TEST(ShowJson, PassesOnAllThatTheFileSaysOfAHand) {
    EXPECT_EQ(shown("-", "json", R"(
name: N
translations: {ja: {verbs: {tops: 勝つ}}}
hands:
  a: {code: 7, aliases: [x], labels: {ja: あ}, data: {cost: 3, tags: [p, {q: 0.10}]}}
  b: {}
rules: [beats: {a: {b: tops}}])"),
              R"({"name": "N", "description": "", )"
              R"("translations": {"ja": {"verbs": {"tops": "勝つ"}}}, )"
              R"("hands": [{"name": "a", "code": 7, "aliases": ["x"], "labels": {"ja": "あ"}, )"
              R"("data": {"cost": "3", "tags": ["p", {"q": "0.10"}]}}, )"
              R"({"name": "b", "code": null, "aliases": [], "labels": {}, "data": {}}], )"
              R"("sides": null, "verbs": [{"hands": ["a", "b"], "verb": "tops"}], )"
              R"("results": [[0, 1], [-1, 0]], "points": null, "undecided": []})"
              "\n");
}

TEST(ShowDraft, MarksTheGapsInEveryFormatAndStillFails) {
    for (const auto& [format, expected] :
         std::map<std::string, std::string>{{"text", "a  D  W  ?  L\n"},
                                            {"csv", "a,D,W,?,L\n"},
                                            {"markdown", "| **a**   | D   | W   | ?   | L   |\n"},
                                            {"dot", R"(0 -> 2 [label="?")"},
                                            {"svg", ">?</text>"},
                                            {"nfg", "0 0 -1 1 ? ? 1 -1\n"},
                                            {"json", R"([[0, 1, null, -1], )"},
                                            {"yaml", "cycle"}}) {
        const Ran ran =
            run_janken({"show", "-", "--format", format}, "rules: [cycle: [a, b, c, d]]");
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.out, HasSubstr(expected));
        EXPECT_THAT(ran.err, HasSubstr("error[gap]"));
    }
}

TEST(ShowDraft, ListsOpenCellsWithTheFirstSidesHandFirst) {
    for (const auto& [yaml, undecided] : std::map<std::string, std::string>{
             {"rules: [cycle: [a, b, c, d]]", R"([["a", "c"], ["b", "d"]])"},
             {"sides: [x, y]\nrules: [{beats: {a: b}, as: x}]", R"([["b", "a"]])"},
             {"hands: [a, b]\nchart: {a: [1, 2], b: {a: 0}}", R"([["b", "b"]])"},
             {"rules: [ladder: [a, b]]\nexpect: [balanced]", "[]"}}) {
        const Ran ran = run_janken({"show", "-", "--format", "json"}, yaml);
        EXPECT_EQ(ran.status, 1) << yaml;
        EXPECT_THAT(ran.out, testing::EndsWith("\"undecided\": " + undecided + "}\n"));
    }
}

TEST(ShowSvg, DrawsALadderWithExceptionsAsAColumn) {
    const std::string svg =
        shown("-", "svg", "rules: [ladder: [a, b, c, d, e, f]]\noverrides: [beats: {f: b, d: a}]");
    EXPECT_THAT(svg, HasSubstr("An arrow that goes back up is an exception."));
    EXPECT_THAT(svg, Not(HasSubstr("no arrow")));
}

TEST(ShowSvg, NamesATierOnlyInTheLanguageOfItsHands) {
    for (const std::string language : {"en", "ja"}) {
        const Ran ran =
            run_janken({"show", "emperor-slave", "--format", "svg", "--lang", language});
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.out.find(">commoners<") != std::string::npos, language == "en");
    }
}

TEST(Labels, StayDifferentWhenTheyAreCut) {
    using Texts = std::vector<std::string>;
    EXPECT_EQ(emit::short_labels(Texts{"rock", "knight of the north", "knight of the south",
                                       "a long road to the sea", "a long walk to the sea"},
                                 11),
              (Texts{"rock", "knigh…north", "knigh…south", "a long roa…", "a long wal…"}));
    EXPECT_EQ(emit::short_labels(Texts{"aaaaaaXaaaaaa", "aaaaaaYaaaaaa"}, 6),
              (Texts{"aaaa…1", "aaaa…2"}));
    EXPECT_EQ(emit::initials_of(Texts{"大将", "大佐", "工兵", "slave", "slime", "🐻‍❄️x"}),
              (Texts{"大将", "大佐", "工", "sla", "sli", "🐻‍❄️"}));
}

TEST(ShowYaml, IsTheSource) {
    for (const std::string& name : builtin_names()) {
        EXPECT_EQ(shown(name, "yaml"), read_text(source_path("rulesets/" + name + ".yaml")));
    }
}

TEST(Show, TakesLabelsFromALanguage) {
    for (const char* format : {"text", "csv", "markdown", "dot", "svg"}) {
        EXPECT_THAT(run_janken({"show", "classic", "--lang", "JA", "--format", format}).out,
                    HasSubstr("チョキ"));
    }
}

TEST(Show, RefusesALanguageThatItCannotShow) {
    const Ran unknown = run_janken({"show", "classic", "--lang", "jp"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("no labels in `jp`; it has them in `ja` and `zh`"));
    EXPECT_EQ(run_janken({"show", "classic", "--lang", "ja", "--format", "yaml"}).status, 2);
}

TEST(Show, PrintsNothingOfAFaultyRuleset) {
    const Ran ran = run_janken({"show", "-"}, "rules: [cycle: [a, b, c, d], beats: {b: a}]");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
}

TEST(Show, SendsNoControlCharacterToATerminal) {
    for (const char* format : {"text", "csv", "markdown", "dot", "svg", "nfg", "json", "yaml"}) {
        std::istringstream in(
            "# \u202E\u202C\nname: \"\\e[1m\"\ndescription: \"\\e[2m\"\n"
            R"(rules: [beats: {"a\e[3m": {b: "\e[4m"}}])");
        std::ostringstream out;
        std::ostringstream err;
        Console console{.in = in, .out = out, .err = err, .out_is_terminal = true};
        ASSERT_EQ(run({"show", "-", "--format", format, "--color", "never"}, console),
                  ExitCode::done)
            << err.str();
        EXPECT_THAT(out.str(), Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\u202E\u202C"))))
            << format;
    }
}

TEST(ShowSvg, MadeThePicturesOfTheManual) {
    for (const std::string name : {"lizard-spock", "emperor-slave", "stratego"}) {
        EXPECT_EQ(read_text(source_path("docs/images/" + name + ".svg")), shown(name, "svg"))
            << "janken show " << name << " --format svg > docs/images/" << name << ".svg";
    }
}

TEST(ShowSvg, StaysSmallAtTheLargestGame) {
    std::string yaml = "rules:\n- reach: half\n  cycle:\n";
    for (const std::string& name : numbered_names(4095)) {
        yaml += "  - " + name + "\n";
    }
    const std::string svg = draw_svg(ruleset_of(yaml));
    EXPECT_LT(svg.size(), 200'000);
    EXPECT_THAT(svg, HasSubstr("A row or a column is 32 hands"));
}

}  // namespace
}  // namespace janken::test
