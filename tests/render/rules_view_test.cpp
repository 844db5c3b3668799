#include "render/html/rules_view.hpp"

#include <gmock/gmock.h>

#include "janken/load/load.hpp"
#include "render/html/findings.hpp"
#include "render/html/prose.hpp"
#include "support/games.hpp"

namespace janken::web {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string looked_up(const Ruleset& ruleset, const Pick& pick) {
    return look_up(ruleset, Language::english, pick).markup;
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
    EXPECT_EQ(looked_up(stratego, {"bomb", "nobody"}), "");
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

TEST(Prose, IsolatesEachNameThatRunsLeftwards) {
    EXPECT_EQ(prose("אבן גדולה 2, ورقة and <b>").markup,
              "<bdi>אבן גדולה 2</bdi>, <bdi>ورقة</bdi> and &lt;b&gt;");
}

}  // namespace
}  // namespace janken::web
