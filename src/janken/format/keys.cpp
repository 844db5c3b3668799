#include "janken/format/keys.hpp"

#include <array>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

constexpr auto every_key = std::to_array<FormatKey>({
    {Within::ruleset, "version",
     "The version of the ruleset format, not of your game. It is 1, and may be left out."},
    {Within::ruleset, "name", "The game's title, for people."},
    {Within::ruleset, "description", "What the game is, in a sentence or two."},
    {Within::ruleset, "extends",
     "A built-in's name, or a path from this file's folder. You get its hands, tiers, verbs and "
     "results; new hands need new rules, and changing an old pair needs an override."},
    {Within::ruleset, "hands",
     "The hands: a list of names, or a map from each name to its code, aliases and labels. With "
     "this key, any other name is an error. Without it, the hands are the names that the rules "
     "use."},
    {Within::ruleset, "tiers",
     "Names for groups of hands. A tier can stand wherever a hand can, for each of its hands. "
     "Naming it decides nothing between its own hands."},
    {Within::ruleset, "sides",
     "For a game in which it matters who is first: a list of two, each a name, or a name with its "
     "hands, as in `[attacker: soldiers, defender]`. A side with no hands given has every hand."},
    {Within::ruleset, "mirror-winner",
     "The side that wins when both play the same hand. Without it, they draw."},
    {Within::ruleset, "rules",
     "The rules. Together they must decide every pair, and no two may disagree. Their order "
     "changes no result."},
    {Within::ruleset, "overrides",
     "Exceptions: rules that win over those in `rules`, and over inherited pairs."},
    {Within::ruleset, "points",
     "What a round is worth to a player: `always`, plus `win`, `draw` or `loss`. Points never "
     "change "
     "who wins."},
    {Within::ruleset, "chart",
     "In place of rules: the points of each row's hand against each column's, as in `fire: {grass: "
     "2, water: 1/2}`, or a whole row as a list. Whoever has more points wins."},
    {Within::ruleset, "even",
     "In a chart with sides, the entry at which neither wins, such as `50%`, `1` or `0`. The "
     "second "
     "side gets twice this, less the entry."},
    {Within::ruleset, "otherwise",
     "`draw` lets every pair that no rule decides draw, and a number fills a chart's missing "
     "entries. It needs `hands` or `extends`, unless the only rule is a cycle."},
    {Within::ruleset, "translations",
     "The game's title, description, verbs and sides in other languages, as in `{ja: {name: "
     "じゃんけん}}`. Hands have their `labels`."},
    {Within::ruleset, "expect",
     "The file's own tests: properties of the game, and rules that decide nothing but must hold."},
    {Within::ruleset, "allow",
     "The warnings and notes that this game means to have, for all hands or, as in `useless-hand: "
     "[flag]`, for some. `janken explain CODE` describes each."},
    {Within::hand, "code", "A whole number that means this hand in logs and menus."},
    {Within::hand, "aliases", "Other spellings, such as a letter or an emoji."},
    {Within::hand, "labels",
     "What to call the hand in each language, as in `{ja: グー, zh: 石头}`. A label is a spelling "
     "too."},
    {Within::hand, "data",
     "A map of your own values, such as `{icon: fox.png}`. `janken show --format json` passes them "
     "on."},
    {Within::rule, "cycle",
     "Each beats the next, and the last beats the first: `[rock, scissors, paper]`. A tier's name "
     "stands for its entries."},
    {Within::rule, "ladder",
     "Each beats all that follow: `[king, queen, jack]`. A tier's name stands for its entries."},
    {Within::rule, "beats",
     "Each winner and what it beats: `{a: b}`, `{a: [b, c]}`, or with verbs, `{a: {b: crushes}}`."},
    {Within::rule, "draws",
     "Pairs that draw, written as in `beats`; or a list or a tier, all of whose hands draw with "
     "each "
     "other."},
    {Within::rule, "reach",
     "Each hand of the cycle beats this many of those that follow. `half` is the most that is "
     "consistent, as in RPS-7."},
    {Within::rule, "steps",
     "Each hand of the cycle beats those that many places on. A negative step counts back."},
    {Within::rule, "upset",
     "The last of the ladder beats the first, as the rat does the elephant. It needs three or more "
     "entries."},
    {Within::rule, "as",
     "The rule holds only where the winner is on this side; in `draws`, the hand on the left."},
    {Within::points, "loss",
     "What the loser earns: a number, `{hand: 1}` or `{hand: {opponent: 1}}`, or a list of those. "
     "It is 0 unless given."},
    {Within::points, "draw",
     "What each player earns for a draw, written as `win` is. It is 0 unless given."},
    {Within::points, "win",
     "What the winner earns: a number, `{hand: 3}` or `{hand: {opponent: 3}}`, or a list of those. "
     "The narrowest entry holds. It is 1 unless given."},
    {Within::points, "always",
     "What a player earns whatever the result, written as `win` is. It is 0 unless given."},
    {Within::translation, "name", "The game's title in this language."},
    {Within::translation, "description", "The game's description in this language."},
    {Within::translation, "verbs", "Each verb of the rules, and what it is in this language."},
    {Within::translation, "sides", "Each side's name, and what it is in this language."},
    {Within::expect, "balanced",
     "Every hand wins as often as it loses; with points or a chart, it gains as much as it gives."},
    {Within::expect, "decisive", "Different hands never draw."},
    {Within::expect, "cyclic", "A chain of wins leads from every hand to every other."},
    {Within::expect, "acyclic",
     "No chain of wins returns to its start: the game is a plain ranking."},
    {Within::expect, "constant-sum",
     "The two players' points have the same sum in every cell, as win rates must."},
    {Within::expect, "keeps-parent",
     "No result or number of the game that this one extends changes."},
});

}  // namespace

std::span<const FormatKey> format_keys() {
    return every_key;
}

std::vector<std::string> keys_within(Within within) {
    std::vector<std::string> names;
    for (const FormatKey& key : every_key) {
        if (key.within == within) {
            names.emplace_back(key.name);
        }
    }
    return names;
}

std::optional<RuleKind> rule_kind_named(std::string_view key) {
    constexpr std::array<std::string_view, 4> kinds{"cycle", "ladder", "beats", "draws"};
    const auto* found = ranges::find(kinds, key);
    return found == kinds.end() ? std::nullopt
                                : std::optional(static_cast<RuleKind>(found - kinds.begin()));
}

}  // namespace janken
