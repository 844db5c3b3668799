// The readers of the larger keys. Each reports what is wrong with a value's shape, and reads on.
#pragma once

#include <optional>
#include <vector>

#include "janken/format/shape.hpp"

namespace janken {

// declarations.cpp
void read_hands(const Reporter& reporter, const Field& field, Document& document);
void read_sides(const Reporter& reporter, const Field& field, Document& document);
void read_tiers(const Reporter& reporter, const yaml::Node& node, Document& document);
void read_compounds(const Reporter& reporter, const Field& field, Document& document);
void read_without(const Reporter& reporter, const Field& field, Document& document);

// rule.cpp
struct ReadRule {
    std::optional<Rule> rule;  ///< Absent if the entry is at fault.
    std::vector<std::vector<Name>> tainted_parts;
};

/// Reads one entry of `rules`, `overrides` or `expect`.
ReadRule read_rule(const Reporter& reporter, const yaml::Node& node);

/// Reads the value of `as` or `mirror-winner`.
std::optional<Name> read_side_name(const Reporter& reporter, const Field& field);

// numbers.cpp
Amount read_amount(const Reporter& reporter, const yaml::Node& node);
void read_points(const Reporter& reporter, const Field& field, Document& document);
void read_chart(const Reporter& reporter, const Field& field, Document& document);

/// Takes `draw` or a number, since only the parent may show which of them the file needs.
void read_otherwise(const Reporter& reporter, const Field& field, Document& document);

// translations.cpp
std::vector<TranslationEntry> read_translations(const Reporter& reporter, const yaml::Node& node);

}  // namespace janken
