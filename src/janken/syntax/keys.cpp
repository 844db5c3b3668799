#include "janken/syntax/keys.hpp"

#include <algorithm>
#include <array>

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
    {Within::ruleset, "rules",
     "The rules. Together they must decide every pair, and no two may disagree. Their order "
     "changes no result."},
    {Within::ruleset, "overrides",
     "Exceptions: rules that win over those in `rules`, and over inherited pairs."},
    {Within::ruleset, "otherwise",
     "Lets every pair that no rule decides draw. It needs `hands` or `extends`, unless the only "
     "rule is a cycle."},
    {Within::ruleset, "expect",
     "The file's own tests: properties of the game, and rules that decide nothing but must hold."},
    {Within::ruleset, "allow",
     "The warnings that this game means to have. `janken explain CODE` describes each."},
    {Within::hand, "code", "A whole number that means this hand in logs and menus."},
    {Within::hand, "aliases", "Other spellings, such as a letter or an emoji."},
    {Within::hand, "labels",
     "What to call the hand in each language, as in `{ja: グー, zh: 石头}`. A label is a spelling "
     "too."},
    {Within::rule, "cycle",
     "Each beats the next, and the last beats the first: `[rock, scissors, paper]`. A tier's name "
     "stands for its entries."},
    {Within::rule, "ladder",
     "Each beats all that follow: `[king, queen, jack]`. A tier's name stands for its entries."},
    {Within::rule, "beats",
     "Each winner and what it beats: `{a: b}`, `{a: [b, c]}`, or with verbs, `{a: {b: crushes}}`."},
    {Within::rule, "draws",
     "Pairs that draw: `{a: b}` or `{a: [b, c]}`. `{tier: tier}` draws a tier within itself."},
    {Within::rule, "reach",
     "Each hand of the cycle beats this many of those that follow. `half` is the most that is "
     "consistent, as in RPS-7."},
    {Within::rule, "steps",
     "Each hand of the cycle beats those that many places on. A negative step counts back."},
    {Within::rule, "upset",
     "The last of the ladder beats the first, as the rat does the elephant. It needs three or more "
     "entries."},
    {Within::expect, "balanced", "Every hand wins as often as it loses."},
    {Within::expect, "decisive", "Different hands never draw."},
    {Within::expect, "cyclic", "A chain of wins leads from every hand to every other."},
    {Within::expect, "acyclic",
     "No chain of wins returns to its start: the game is a plain ranking."},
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
    const auto* found = std::find(kinds.begin(), kinds.end(), key);
    return found == kinds.end() ? std::nullopt
                                : std::optional(static_cast<RuleKind>(found - kinds.begin()));
}

}  // namespace janken
