// The one list of the format's keys. It feeds the parser, the schema and the editor.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

/// The map that a key goes in. The words under `expect` are listed as keys are.
enum class Within : std::uint8_t { ruleset, hand, rule, points, translation, expect };

struct FormatKey {
    Within within;
    std::string_view name;
    std::string_view summary;  ///< Markdown.
};

std::span<const FormatKey> format_keys();

std::vector<std::string> keys_within(Within within);

/// For `cycle`, `ladder`, `beats` and `draws`.
std::optional<RuleKind> rule_kind_named(std::string_view key);

}  // namespace janken
