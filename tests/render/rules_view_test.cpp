#include "render/html/rules_view.hpp"

#include <gmock/gmock.h>

#include "janken/load/load.hpp"
#include "janken/text/bidi.hpp"
#include "render/html/findings.hpp"
#include "render/html/prose.hpp"
#include "support/games.hpp"

namespace janken::web {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view decks =
    "hands: [a, b, c]\nchart: {a: [50%, 50%, 28%], b: [50%, 50%, 51%], c: [72%, 49%, 50%]}";

std::string looked_up(const Ruleset& ruleset, const Pick& pick) {
    return look_up(ruleset, Language::english, pick).markup;
}

std::string answered(const Ruleset& ruleset, const Question& question) {
    return answer(ruleset, Language::english, question).markup;
}

std::string findings_of(std::string_view yaml) {
    const Loaded loaded = load_bytes(yaml, "game.yaml", {.warnings = Warnings::all});
    return findings_html(loaded.diagnostics, Language::english).markup;
}

TEST(LookUp, TellsAPairAndMarksTheLineThatDecidedIt) {
    const Ruleset ruleset = test::ruleset_of(
        "sides: [red, blue]\nrules: [ladder: [a, b]]\noverrides: [{beats: {b: {a: trips}}, as: "
        "red}]");
    EXPECT_THAT(looked_up(ruleset, {"b", "a"}),
                AllOf(HasSubstr("b (red) against a (blue)"), HasSubstr("b trips a: player 1 wins"),
                      HasSubstr("by the override at"), HasSubstr("{b: {<mark>a</mark>: trips}}")));
    EXPECT_THAT(looked_up(ruleset, {"a", "b"}),
                AllOf(HasSubstr("a beats b: player 1 wins"), HasSubstr("<mark>ladder</mark>")));
}

TEST(LookUp, GivesOnlyTheNumbersOfAChart) {
    const Ruleset pokemon = test::builtin("pokemon");
    EXPECT_THAT(looked_up(pokemon, {"fire", "water"}),
                HasSubstr(">fire against water: 0.5, and the defender wins<"));
    EXPECT_THAT(looked_up(pokemon, {"", "water"}), HasSubstr("<li>fire <small>0.5</small>"));
}

TEST(LookUp, ListsAHandsWinsAndLossesFromItsOwnSide) {
    const Ruleset stratego = test::builtin("stratego");
    EXPECT_THAT(looked_up(stratego, {"spy", ""}),
                HasSubstr("Beats 2</b><ul><li>marshal</li><li>flag</li></ul>"));
    EXPECT_THAT(looked_up(stratego, {"", "spy"}), Not(HasSubstr("Beats")));
    EXPECT_THAT(looked_up(stratego, {"", "bomb"}), HasSubstr("Loses to 1</b><ul><li>miner</li>"));
    EXPECT_THAT(looked_up(stratego, {"bomb", ""}), HasSubstr("not a hand of the side attacker"));
    EXPECT_THAT(looked_up(stratego, {"spy", "nobody"}), HasSubstr("nobody</code> is not a hand"));
}

TEST(LookUp, TakesAnySpellingAndJoinedTypes) {
    const Ruleset game = test::builtin("janken");
    const Pick pick{"グー", "PAPER"};
    EXPECT_THAT(rules_view({.ruleset = game, .locale = Language::english, .pick = pick}).markup,
                AllOf(HasSubstr("paper beats rock: player 2 wins"), HasSubstr("selected>rock<"),
                      HasSubstr("selected>paper<")));
    EXPECT_THAT(looked_up(test::builtin("pokemon"), {"rock", "fire/flying"}),
                HasSubstr("rock against fire/flying: 4, and the attacker wins"));
}

TEST(Questions, ListCyclesUpToALength) {
    const Ruleset game = test::builtin("lizard-spock");
    EXPECT_THAT(answered(game, {{"ask", "cycles"}, {"size", "3"}}),
                AllOf(HasSubstr("Cycles: 5."), HasSubstr("rock → scissors → paper → rock")));
    // The regular tournament of five has five cycles of three, five of four and two of five.
    EXPECT_THAT(answered(game, {{"ask", "cycles"}, {"size", "5"}}), HasSubstr("Cycles: 12."));
    for (const char* size : {"", "2", "6", "-1", "x"}) {
        EXPECT_THAT(answered(game, {{"ask", "cycles"}, {"size", size}}), HasSubstr("from 3 to 5"));
    }
}

TEST(Questions, TellAPairOfTypesAndTheBestCover) {
    const Ruleset pokemon = test::builtin("pokemon");
    EXPECT_THAT(answered(pokemon, {{"ask", "pair"}, {"one", "fire"}, {"other", "flying"}}),
                AllOf(HasSubstr("<li>rock <small>4<"), HasSubstr("<li>ground <small>0<"),
                      HasSubstr("<li>grass <small>0.25<"), Not(HasSubstr("<li>fire/flying"))));
    EXPECT_THAT(answered(pokemon, {{"ask", "cover"}, {"size", "4"}}), HasSubstr("14 of 18"));
    EXPECT_THAT(answered(pokemon, {{"ask", "cover"}, {"size", "4"}, {"pairs", "on"}}),
                AllOf(HasSubstr("150 of 171"), HasSubstr("fairy"), HasSubstr("No other choice")));
}

TEST(Questions, RankTheHandsAgainstAField) {
    const Ruleset game = test::ruleset_of(std::string(decks));
    // (3 × 72% + 1 × 49%) / 4.
    EXPECT_THAT(answered(game, {{"ask", "field"}, {"weight-a", "3"}, {"weight-b", "1"}}),
                HasSubstr("<ul><li>c <small>66.25%</small>"));
    EXPECT_THAT(answered(game, {{"ask", "field"}}), HasSubstr("above 0"));
    EXPECT_THAT(answered(game, {{"ask", "field"}, {"weight-b", "-1"}}), HasSubstr("<code>b<"));
}

TEST(Questions, AreFoldedAwayAndOnlyThoseThatSuitTheGame) {
    const Ruleset pokemon = test::builtin("pokemon");
    EXPECT_THAT(rules_view({pokemon, Language::english}).markup,
                AllOf(HasSubstr(R"(id="rules-questions" class="part">)"), HasSubstr("ask-pair"),
                      Not(HasSubstr("ask-cycles"))));
    EXPECT_EQ(answered(pokemon, {{"ask", "cycles"}, {"size", "3"}}), "");
    const Loaded loaded = load_bytes("rules: [cycle: [a, b, c, d]]", "game.yaml");
    EXPECT_EQ(answered(loaded.draft.value(), {{"ask", "cover"}, {"size", "1"}}), "");
    EXPECT_THAT(answered(*loaded.draft, {{"ask", "cycles"}, {"size", "4"}}), HasSubstr(": 1."));
}

TEST(RulesView, ShadesAChartBySizeAndMarksItsChanges) {
    const Ruleset game = test::ruleset_of(std::string(decks));
    const Ruleset before = test::ruleset_of(
        "hands: [c, b, a]\nchart: {c: [50%, 49%, 80%], b: [51%, 50%, 50%], "
        "a: [20%, 50%, 50%]}");
    EXPECT_THAT(
        rules_view({.ruleset = game, .locale = Language::english, .before = &before}).markup,
        AllOf(HasSubstr(R"("win shade-1">W <b>51%</b></td>)"),
              HasSubstr(R"("win shade-4 changed">W <b>72%</b> <del>80%</del>)"),
              HasSubstr(R"("loss shade-4 changed">L <b>28%</b> <del>20%</del>)")));
    const Ruleset pokemon = test::builtin("pokemon");
    EXPECT_THAT(rules_view({pokemon, Language::english}).markup,
                AllOf(HasSubstr(R"(shade-2">L <b>0.5<)"), HasSubstr(R"(shade-4">L <b>0<)")));
}

TEST(RulesView, GivesTheValueOfAChartInItsOwnUnits) {
    const Ruleset game = test::ruleset_of(
        "{sides: [row: [a, b], col: [c, d]], even: 0, chart: {a: [3, 1], b: [1, 3]}}");
    const std::optional<Solution> solution = solve_game(game);
    EXPECT_THAT(rules_view({game, Language::english, &solution}).markup, HasSubstr("averages 2."));
}

TEST(RulesView, ShowsADraftWithoutBestPlay) {
    const Loaded loaded = load_bytes("rules: [cycle: [a, b, c, d]]", "game.yaml");
    EXPECT_THAT(rules_view({loaded.draft.value(), Language::english}).markup,
                AllOf(HasSubstr(R"(<td class="undecided">?</td>)"), Not(HasSubstr("Best play"))));
    EXPECT_THAT(looked_up(*loaded.draft, {"a", "c"}), HasSubstr("No rule decides this pair yet."));
    EXPECT_THAT(looked_up(*loaded.draft, {"a", ""}), HasSubstr("Undecided with 1</b><ul><li>c<"));
}

TEST(RulesView, GivesEachSidesBestPlayWithTrueBars) {
    const Ruleset ruleset = test::builtin("e-card");
    const std::optional<Solution> solution = solve_game(ruleset);
    EXPECT_THAT(rules_view({ruleset, Language::english, &solution}).markup,
                AllOf(HasSubstr("What emperor gains on slave a round: 1/7."),
                      HasSubstr(R"(<progress value="0.142857" aria-label="emperor">)"),
                      HasSubstr(R"(<progress value="0.142857" aria-label="slave">)")));
}

TEST(Findings, MarkTheTextItself) {
    EXPECT_THAT(findings_of("hands: [火炎, 水流]\nrules: [ladder: [火炎, 水龍, 水流]]"),
                HasSubstr("[火炎, <mark>水龍</mark>, 水流]"));
    EXPECT_THAT(findings_of("hands: [אבן, נייר]\nrules: [ladder: [אבן, מים, נייר]]"),
                HasSubstr("[<bdi>אבן</bdi>, <mark><bdi>מים</bdi></mark>, <bdi>נייר</bdi>]"));
}

TEST(Findings, FoldWarningsUnderTheirCount) {
    EXPECT_THAT(findings_of("tiers: {x: [a]}\nrules: [cycle: [a, b, c]]\nallow: [twin-hands]"),
                AllOf(testing::StartsWith("<details"), HasSubstr("Warnings and notes (2)")));
}

TEST(Prose, IsolatesEachWholeName) {
    const Ruleset game =
        test::ruleset_of(R"x(rules: [cycle: ["ג'ירפה", "🦁 אריה (1).", c]])x");
    EXPECT_THAT(
        looked_up(game, {"🦁 אריה (1).", "ג'ירפה"}),
        HasSubstr("<bdi>ג&#39;ירפה</bdi> beats <bdi>🦁 אריה (1).</bdi>: player 2 wins"));
    EXPECT_EQ(line_html(R"(- {ג'ירפה!: ["ورقة, [2]", <b>]})").markup,
              "- {<bdi>ג&#39;ירפה!</bdi>: [&quot;<bdi>ورقة, [2]</bdi>&quot;, &lt;b&gt;]}");
    EXPECT_EQ(line_html("אבן beats מים, x").markup, R"(<bdi dir="ltr">אבן beats מים</bdi>, x)");
}

TEST(Prose, BalancesTheMarksOfACutTextAndSpellsOutAUsersOwn) {
    const std::string opened(isolate::own_direction);
    EXPECT_EQ(prose(std::string(isolate::end) + "a" + opened + "b").markup, "a<bdi>b</bdi>");
    EXPECT_EQ(line_html(opened).markup, "\\u{2068}");
}

}  // namespace
}  // namespace janken::web
