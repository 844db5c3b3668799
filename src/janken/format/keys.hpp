// The one table of the format's keys. The lexer, the readers, recovery from syntax errors, the
// editor's completion and the schema all learn about a key from its row.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "janken/yaml/lexer.hpp"

namespace janken {

/// The map that a key goes in. The properties under `expect` have rows as keys do.
enum class Within : std::uint8_t { ruleset, hand, rule, points, translation, expect };

/// The most that may be missing from a game when a key's value cannot be read.
enum class Stake : std::uint8_t { nothing, results, names };

/// What may be written in a place, besides the format's keys.
enum class Wanted : std::uint8_t {
    nothing,
    name,
    side,
    ruleset,
    code,
    property,
    draw,
    half,
    yes,
    multiply
};

/// A place in a key's value, and what may be written there.
struct Slot {
    /// The steps from the key, with a space between them. `-` is a list's item, and `*` any step.
    std::string_view path;
    Wanted wanted = Wanted::nothing;
    std::optional<Within> keys;  ///< Set if the place holds a map of the format's keys.
    bool only_as_key = false;    ///< `wanted` applies to a key here, but not to a value.
};

struct FormatKey {
    Within within;
    std::string_view name;
    std::string_view summary;       ///< Markdown.
    std::string_view mistaken_for;  ///< Words that people try in its place, as for `is_listed`.
    std::span<const Slot> slots;    ///< The first that fits counts.
    yaml::KeyRole role = yaml::KeyRole::ordinary;
    Stake stake = Stake::names;
    bool excludes_chart = false;
    std::optional<RuleKind> starts;    ///< The kind of rule that the key starts.
    std::optional<RuleKind> modifies;  ///< The only kind of rule that the key may be added to.
};

std::span<const FormatKey> format_keys();

/// The names of a map's keys, in the table's order.
std::vector<std::string> keys_within(Within within);

/// Null if that map has no such key.
const FormatKey* find_key(Within within, std::string_view name);

/// The kind of rule that a key such as `cycle` starts.
std::optional<RuleKind> rule_kind_named(std::string_view name);

/// The key that starts a kind of rule, such as "cycle".
std::string_view keyword_of(RuleKind kind);

/// Help for a key of the format that stands in the wrong place; empty for any other word.
std::string where_key_belongs(std::string_view name);

/// The table, as the YAML lexer and parser need it.
yaml::Vocabulary vocabulary();

}  // namespace janken
