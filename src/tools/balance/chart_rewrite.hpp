// Edits the designer's own file so that its chart has new entries.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "janken/load/load.hpp"
#include "tools/balance/balancing.hpp"

namespace janken {

/// Whether most of the chart's entries are written as percentages.
bool is_mostly_percent(const Ruleset& game);

/// An entry that stands for its cell alone is replaced where it stands. Any other cell gets an
/// entry of its own, in its hand's row. The changes come row by row. The caller must check the
/// result.
std::string with_entries(std::string_view bytes, const Loaded& file,
                         std::span<const EntryChange> changes);

/// The file with each YAML alias among the chart's numbers written out, so that they can change
/// apart.
std::string without_aliases(std::string_view bytes, const Loaded& file);

}  // namespace janken
