// A ruleset file with its shape checked and its names not yet looked up.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "janken/diag/reporter.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

struct Name {
    std::string text;  ///< Trimmed.
    Span span;
    bool quoted = false;
};

struct Number {
    std::int64_t value;
    Span span;
};

/// Where a map stands, which is enough to add a key to it.
struct MapSite {
    Span span;
    bool flow = false;
};

struct HandEntry {
    Name name;
    std::optional<Number> code;
    std::vector<Name> aliases;
    std::vector<std::pair<std::string, Name>> labels;
    Data data{.kind = Data::Kind::map};
};

/// A name for a list of hands: a tier, or a compound with its parts.
struct TierEntry {
    Name name;
    std::vector<Name> members;
    bool is_tainted = false;  ///< A member could not be read, and that has been reported.
};

struct SideEntry {
    Name name;
    std::optional<std::vector<Name>> hands;  ///< Absent for every hand.
};

/// A number of `points` or of a chart. A chart may have a million, so it is kept small.
struct Amount {
    Points points;
    Span span;
    bool is_tainted = true;  ///< The number could not be read, and that has been reported.
    bool is_percent = false;
};

/// Nothing if the amount is tainted.
inline std::optional<Points> points_of(const Amount& amount) {
    return amount.is_tainted ? std::nullopt : std::optional(amount.points);
}

/// The numbers of one hand or tier: one for all opponents, one for each that is named, or a list.
struct NumberRow {
    std::optional<Name> hand;  ///< Absent for every hand.
    std::vector<Name> opponents;
    std::vector<Amount> amounts;
    std::optional<Span> list;
};

/// The keys of `points`.
enum class Term : std::uint8_t { loss, draw, win, always };

constexpr std::size_t term_count = 4;

struct TranslationEntry {
    std::string language;
    std::string name;
    std::string description;
    std::vector<std::pair<Name, std::string>> verbs;
    std::vector<std::pair<Name, std::string>> sides;
};

struct Opponent {
    Name name;
    std::string verb;
};

/// One hand under `beats` or `draws`, with its opponents.
struct Pairing {
    Name first;
    std::vector<Opponent> opponents;
};

struct Reach {
    std::optional<std::int64_t> count;  ///< Absent for `half`.
    Span span;
};

struct Rule {
    RuleKind kind;
    Span keyword;
    MapSite site;
    std::vector<Name> entries;  ///< Of a cycle, a ladder or a list that draws.
    bool names_a_tier = false;  ///< `cycle: TIER`, with the tier as the only entry.
    std::optional<Reach> reach;
    std::vector<Number> steps;
    std::optional<Span> upset;
    std::vector<Pairing> pairings;
    std::optional<Name> as;
};

enum class Property { balanced, decisive, cyclic, acyclic, constant_sum, keeps_parent };

struct ExpectedProperty {
    Property property;
    Span span;
};

struct Allowance {
    Code code;
    Span span;
    std::optional<Name> hand;  ///< A hand or a tier; absent if the code is allowed for all.
};

struct Document {
    MapSite site;
    std::string name;
    std::string description;
    std::optional<Name> extends;
    std::optional<Span> hands_key;
    bool lists_hands = false;  ///< `hands` is a list, whose order no tool changes.
    std::vector<HandEntry> hands;
    std::vector<TierEntry> tiers;
    std::optional<Span> without_key;
    std::vector<Name> without;
    std::optional<Span> sides_key;
    std::vector<SideEntry> sides;  ///< Two, or none if they could not be read.
    std::optional<Name> mirror_winner;
    std::vector<Rule> rules;
    std::vector<Rule> overrides;
    std::optional<Span> points_key;
    std::array<std::vector<NumberRow>, term_count> points;
    std::vector<Name> rule_keys;  ///< The file's keys that cannot go with a chart.
    std::optional<Span> chart_key;
    std::vector<NumberRow> chart;
    std::optional<Amount> even;
    std::optional<Span> combine;  ///< The span of the key.
    std::optional<Span> compounds_key;
    std::vector<TierEntry> compounds;
    std::optional<Span> otherwise;           ///< The span of the key.
    std::optional<Span> otherwise_draw;      ///< The span of its value, if that is `draw`.
    std::optional<Amount> otherwise_number;  ///< Its value, if that is a number.
    std::vector<TranslationEntry> translations;
    std::vector<Rule> expected_rules;
    std::vector<ExpectedProperty> expected_properties;
    std::vector<Allowance> allowances;

    // A part is tainted if its error has been reported, so that its consequences must not be.

    /// The names in each tainted part that might have decided pairs; none stands for every hand.
    std::vector<std::vector<Name>> tainted_parts;
    bool has_tainted_names = false;  ///< A hand, a spelling or a tier might be missing.
};

/// Parses the reporter's source, reports each fault of syntax or shape, and reads on past it. The
/// YAML tree is freed on return. Throws `Stopped` if nothing can be read.
Document read_document(const Reporter& reporter);

/// Whether a part of the file could not be read, so that a key that seems missing may be there.
bool is_tainted(const Document& document);

bool expects(const Document& document, Property property);

/// An edit that adds `entry`, such as "reach: half", to a map.
Edit add_entry(const Source& source, MapSite site, const std::string& entry);

}  // namespace janken
