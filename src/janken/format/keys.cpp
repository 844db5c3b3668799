#include "janken/format/keys.hpp"

#include <array>

#include <fmt/format.h>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

using yaml::KeyRole;

constexpr Slot keyed_by(std::string_view path, Wanted wanted) {
    return {.path = path, .wanted = wanted, .only_as_key = true};
}

constexpr std::array extends_slots{Slot{"", Wanted::ruleset}};
constexpr std::array hands_slots{Slot{"-"}, Slot{.path = "*", .keys = Within::hand}};
constexpr std::array tiers_slots{Slot{"* -", Wanted::name}};
constexpr std::array compounds_slots{Slot{"*", Wanted::name}, Slot{"* -", Wanted::name}};
constexpr std::array without_slots{Slot{"", Wanted::name}, Slot{"-", Wanted::name}};
constexpr std::array combine_slots{Slot{"", Wanted::multiply}};
constexpr std::array sides_slots{Slot{"- *", Wanted::name}, Slot{"- * -", Wanted::name}};
constexpr std::array side_name_slots{Slot{"", Wanted::side}};
constexpr std::array rules_slots{Slot{.path = "-", .keys = Within::rule}};
constexpr std::array expect_slots{Slot{"-", Wanted::property, Within::rule}};
constexpr std::array entry_slots{Slot{"", Wanted::name}, Slot{"*", Wanted::name},
                                 Slot{"* -", Wanted::name}};
constexpr std::array reach_slots{Slot{"", Wanted::half}};
constexpr std::array upset_slots{Slot{"", Wanted::yes}};
constexpr std::array points_slots{Slot{.keys = Within::points}};
constexpr std::array number_slots{keyed_by("", Wanted::name), keyed_by("*", Wanted::name),
                                  keyed_by("- *", Wanted::name)};
constexpr std::array otherwise_slots{Slot{"", Wanted::draw}};
constexpr std::array translations_slots{Slot{.path = "*", .keys = Within::translation}};
constexpr std::array glossary_slots{keyed_by("", Wanted::side)};
constexpr std::array allow_slots{Slot{"-", Wanted::code}, Slot{"- *", Wanted::name},
                                 Slot{"- * -", Wanted::name}};

constexpr auto every_key = std::to_array<FormatKey>({
    {.within = Within::ruleset,
     .name = "version",
     .summary =
         "The version of the ruleset format, not of your game. It is 1, and may be left out.",
     .stake = Stake::nothing},
    {.within = Within::ruleset,
     .name = "name",
     .summary = "The game's title, for people.",
     .mistaken_for = "|title|",
     .role = KeyRole::prose,
     .stake = Stake::nothing},
    {.within = Within::ruleset,
     .name = "description",
     .summary = "What the game is, in a sentence or two.",
     .role = KeyRole::prose,
     .stake = Stake::nothing},
    {.within = Within::ruleset,
     .name = "extends",
     .summary =
         "A built-in's name, or a path from this file's folder. You get its hands, tiers, verbs "
         "and results; new hands need new rules, and changing an old pair needs an override.",
     .mistaken_for = "|base|",
     .slots = extends_slots},
    {.within = Within::ruleset,
     .name = "hands",
     .summary = "The hands: a list of names, or a map from each name to its code, aliases and "
                "labels. With this key, any other name is an error. Without it, the hands are the "
                "names that the rules use.",
     .mistaken_for = "|moves|weapons|choices|pieces|",
     .slots = hands_slots},
    {.within = Within::ruleset,
     .name = "tiers",
     .summary = "Names for groups of hands. A tier can stand wherever a hand can, for each of its "
                "hands. Naming it decides nothing between its own hands.",
     .mistaken_for = "|groups|",
     .slots = tiers_slots},
    {.within = Within::ruleset,
     .name = "without",
     .summary = "Hands or tiers to take out of the game, as a ban does. Their pairs need no rule, "
                "and they can still be parts of compounds.",
     .mistaken_for = "|ban|bans|banned|remove|exclude|except|",
     .slots = without_slots},
    {.within = Within::ruleset,
     .name = "sides",
     .summary = "For a game in which it matters who is first: a list of two, each a name, or a "
                "name with its hands, as in `[attacker: soldiers, defender]`. A side with no hands "
                "given has every hand.",
     .mistaken_for = "|players|",
     .slots = sides_slots},
    {.within = Within::ruleset,
     .name = "mirror-winner",
     .summary = "The side that wins when both play the same hand. Without it, they draw.",
     .slots = side_name_slots,
     .excludes_chart = true},
    {.within = Within::ruleset,
     .name = "rules",
     .summary = "The rules. Together they must decide every pair, and no two may disagree. Their "
                "order changes no result.",
     .slots = rules_slots,
     .stake = Stake::results,
     .excludes_chart = true},
    {.within = Within::ruleset,
     .name = "overrides",
     .summary = "Exceptions: rules that win over those in `rules`, and over inherited pairs.",
     .mistaken_for = "|exceptions|",
     .slots = rules_slots,
     .stake = Stake::results,
     .excludes_chart = true},
    {.within = Within::ruleset,
     .name = "points",
     .summary = "What a round is worth to a player: `always`, plus `win`, `draw` or `loss`. Points "
                "never change who wins.",
     .slots = points_slots,
     .stake = Stake::results,
     .excludes_chart = true},
    {.within = Within::ruleset,
     .name = "chart",
     .summary =
         "In place of rules: the points of each row's hand against each column's, as in `fire: "
         "{grass: 2, water: 1/2}`, or a whole row as a list. Whoever has more points wins.",
     .mistaken_for = "|payoffs|matrix|table|matchups|",
     .slots = number_slots,
     .stake = Stake::results},
    {.within = Within::ruleset,
     .name = "even",
     .summary = "In a chart with sides, the entry at which neither wins, such as `50%`, `1` or "
                "`0`. The second side gets twice this, less the entry.",
     .stake = Stake::results},
    {.within = Within::ruleset,
     .name = "combine",
     .summary = "`multiply` says that the chart's entries are multipliers, so that a hand can have "
                "several types. With sides it needs `even: 1`.",
     .slots = combine_slots,
     .stake = Stake::results},
    {.within = Within::ruleset,
     .name = "compounds",
     .summary = "Hands made of other hands, as in `charizard: [fire, flying]`. As a column, a "
                "compound has the product of its parts' entries. As a row, it uses its best part.",
     .mistaken_for = "|roster|",
     .slots = compounds_slots},
    {.within = Within::ruleset,
     .name = "otherwise",
     .summary = "`draw` lets every pair that no rule decides draw, and a number fills a chart's "
                "missing entries. It needs `hands` or `extends`, unless the only rule is a cycle.",
     .mistaken_for = "|default|",
     .slots = otherwise_slots,
     .stake = Stake::results},
    {.within = Within::ruleset,
     .name = "translations",
     .summary = "The game's title, description, verbs and sides in other languages, as in `{ja: "
                "{name: じゃんけん}}`. Hands have their `labels`.",
     .slots = translations_slots,
     .role = KeyRole::prose_section,
     .stake = Stake::nothing},
    {.within = Within::ruleset,
     .name = "expect",
     .summary = "The file's own tests: properties of the game, and rules that decide nothing but "
                "must hold.",
     .mistaken_for = "|tests|",
     .slots = expect_slots,
     .stake = Stake::results},
    {.within = Within::ruleset,
     .name = "allow",
     .summary = "The warnings and notes that this game means to have, for all hands or, as in "
                "`useless-hand: [flag]`, for some. `janken explain CODE` describes each.",
     .mistaken_for = "|ignore|",
     .slots = allow_slots,
     .stake = Stake::results},
    {.within = Within::hand,
     .name = "code",
     .summary = "A whole number that means this hand in logs and menus.",
     .mistaken_for = "|id|"},
    {.within = Within::hand,
     .name = "aliases",
     .summary = "Other spellings, such as a letter or an emoji.",
     .mistaken_for = "|alias|"},
    {.within = Within::hand,
     .name = "labels",
     .summary = "What to call the hand in each language, as in `{ja: グー, zh: 石头}`. A label is "
                "a spelling too."},
    {.within = Within::hand,
     .name = "data",
     .summary = "A map of your own values, such as `{icon: fox.png}`. The JSON of `janken show` "
                "has them."},
    {.within = Within::rule,
     .name = "cycle",
     .summary = "Each beats the next, and the last beats the first: `[rock, scissors, paper]`. A "
                "tier's name stands for its entries.",
     .mistaken_for = "|ring|loop|",
     .slots = entry_slots,
     .starts = RuleKind::cycle},
    {.within = Within::rule,
     .name = "ladder",
     .summary =
         "Each beats all that follow: `[king, queen, jack]`. A tier's name stands for its entries.",
     .mistaken_for = "|ranking|ranks|order|hierarchy|",
     .slots = entry_slots,
     .starts = RuleKind::ladder},
    {.within = Within::rule,
     .name = "beats",
     .summary =
         "Each winner and what it beats: `{a: b}`, `{a: [b, c]}`, or with verbs, `{a: {b: "
         "crushes}}`. Under `rules`, `{a: others}` takes the pairs of `a` that are left open.",
     .mistaken_for = "|wins|defeats|",
     .slots = entry_slots,
     .starts = RuleKind::beats},
    {.within = Within::rule,
     .name = "draws",
     .summary = "Pairs that draw, written as in `beats`; or a list or a tier, all of whose hands "
                "draw with each other.",
     .mistaken_for = "|ties|tie|",
     .slots = entry_slots,
     .starts = RuleKind::draws},
    {.within = Within::rule,
     .name = "reach",
     .summary = "Each hand of the cycle beats this many of those that follow. `half` is the most "
                "that is consistent, as in RPS-7.",
     .slots = reach_slots,
     .modifies = RuleKind::cycle},
    {.within = Within::rule,
     .name = "steps",
     .summary =
         "Each hand of the cycle beats those that many places on. A negative step counts back.",
     .modifies = RuleKind::cycle},
    {.within = Within::rule,
     .name = "upset",
     .summary = "The last of the ladder beats the first, as the rat does the elephant. It needs "
                "three or more entries.",
     .slots = upset_slots,
     .modifies = RuleKind::ladder},
    {.within = Within::rule,
     .name = "as",
     .summary =
         "The rule holds only where the winner is on this side; in `draws`, the hand on the left.",
     .mistaken_for = "|side|when|",
     .slots = side_name_slots},
    // In the order of `Term`.
    {.within = Within::points,
     .name = "loss",
     .summary = "What the loser earns: a number, `{hand: 1}` or `{hand: {opponent: 1}}`, or a list "
                "of those. It is 0 unless given.",
     .mistaken_for = "|lose|",
     .slots = number_slots},
    {.within = Within::points,
     .name = "draw",
     .summary = "What each player earns for a draw, written as `win` is. It is 0 unless given.",
     .mistaken_for = "|tie|",
     .slots = number_slots},
    {.within = Within::points,
     .name = "win",
     .summary = "What the winner earns: a number, `{hand: 3}` or `{hand: {opponent: 3}}`, or a "
                "list of those. The narrowest entry holds. It is 1 unless given.",
     .slots = number_slots},
    {.within = Within::points,
     .name = "always",
     .summary =
         "What a player earns whatever the result, written as `win` is. It is 0 unless given.",
     .slots = number_slots},
    {.within = Within::translation,
     .name = "name",
     .summary = "The game's title in this language.",
     .mistaken_for = "|title|",
     .role = KeyRole::prose},
    {.within = Within::translation,
     .name = "description",
     .summary = "The game's description in this language.",
     .role = KeyRole::prose},
    {.within = Within::translation,
     .name = "verbs",
     .summary = "Each verb of the rules, and what it is in this language."},
    {.within = Within::translation,
     .name = "sides",
     .summary = "Each side's name, and what it is in this language.",
     .mistaken_for = "|players|",
     .slots = glossary_slots},
    // In the order of `Property`.
    {.within = Within::expect,
     .name = "balanced",
     .summary = "Every hand wins as often as it loses; with points or a chart, it gains as much as "
                "it gives."},
    {.within = Within::expect, .name = "decisive", .summary = "Different hands never draw."},
    {.within = Within::expect,
     .name = "cyclic",
     .summary = "A chain of wins leads from every hand to every other."},
    {.within = Within::expect,
     .name = "acyclic",
     .summary = "No chain of wins returns to its start: the game is a plain ranking."},
    {.within = Within::expect,
     .name = "constant-sum",
     .summary = "The two players' points have the same sum in every cell, as win rates must."},
    {.within = Within::expect,
     .name = "keeps-parent",
     .summary = "No result or number of the game that this one extends changes."},
});

/// The first row with this name, in any map; null if there is none.
const FormatKey* find_any_key(std::string_view name) {
    const auto* key =
        ranges::find_if(every_key, [&](const FormatKey& row) { return row.name == name; });
    return key == every_key.end() ? nullptr : key;
}

KeyRole role_of(std::string_view name) {
    const FormatKey* key = find_any_key(name);
    return key == nullptr ? KeyRole::unknown : key->role;
}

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

const FormatKey* find_key(Within within, std::string_view name) {
    const auto* key = ranges::find_if(
        every_key, [&](const FormatKey& row) { return row.within == within && row.name == name; });
    return key == every_key.end() ? nullptr : key;
}

std::optional<RuleKind> rule_kind_named(std::string_view name) {
    const FormatKey* key = find_key(Within::rule, name);
    return key == nullptr ? std::nullopt : key->starts;
}

std::string_view keyword_of(RuleKind kind) {
    const auto* key =
        ranges::find_if(every_key, [&](const FormatKey& row) { return row.starts == kind; });
    return key == every_key.end() ? "" : key->name;
}

std::string where_key_belongs(std::string_view name) {
    if (name == "<<") {
        return "janken does not merge maps with `<<`; write the keys out, or use `extends`";
    }
    const FormatKey* key = find_any_key(name);
    // A misplaced `name` or `description` may as well be meant for a hand or a rule.
    if (key == nullptr || key->role == KeyRole::prose) {
        return "";
    }
    if (key->starts) {
        return fmt::format("a rule goes in the list under `rules:`, as `- {}: ...`", name);
    }
    if (key->modifies) {
        return fmt::format("`{}` goes in its rule, indented like the word `{}`", name,
                           keyword_of(*key->modifies));
    }
    switch (key->within) {
        case Within::rule:
            return fmt::format("`{}` goes in its rule, indented like the rule's first word", name);
        case Within::ruleset:
            return fmt::format("`{}` goes at the top level, with no indent and no dash", name);
        case Within::hand:
            return fmt::format("`{}` goes under its hand, indented further than the hand's name",
                               name);
        default: return "";
    }
}

yaml::Vocabulary vocabulary() {
    return {role_of, where_key_belongs};
}

}  // namespace janken
