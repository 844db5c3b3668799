// The fewest rules that we can find for a relation, from its tiers. They are not text yet.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken::importer {

/// A hand by its index, or after the hands a tier by its position in `Outline::tiers`.
using Entry = std::size_t;

using EntryPairs = std::vector<std::pair<Entry, Entry>>;

/// A cycle or a ladder.
struct Sequence {
    std::string kind;
    std::vector<Entry> entries;
    std::string option;         ///< "reach: half", or nothing.
    std::optional<Entry> tier;  ///< The tier that has just these entries.
};

struct Outline {
    std::vector<std::vector<Entry>> tiers;
    std::vector<Sequence> sequences;
    EntryPairs beats;
    std::vector<Entry> level_tiers;  ///< All the hands of each draw with each other.
    EntryPairs override_beats;
    EntryPairs override_draws;
    bool leaves_draws = false;  ///< Some pairs draw that none of the above decides.
};

/// Without `may_override`, the rules decide no pair that draws, and none twice.
Outline outline_rules(const Relation& relation, bool may_override);

}  // namespace janken::importer
