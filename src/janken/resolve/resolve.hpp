// From a document's names and claims to a ruleset.
#pragma once

#include <memory>
#include <vector>

#include "janken/resolve/ledger.hpp"

namespace janken {

/// As much of the game as the file makes known, and what the checks need besides.
struct Resolved {
    Ruleset ruleset;  ///< Whole only if `doubts.any` is false.
    Doubts doubts;
    std::vector<BoundRule> expected_rules;
    std::vector<const Rule*> idle_overrides;
    std::vector<std::size_t> unused_tiers;
    std::unique_ptr<Scope> scope;  ///< Holds the hands that `expected_rules` point to.

    /// For two different hands.
    bool knows(HandId a, HandId b) const {
        return !doubts.has(a, b) && ruleset.reason_by_slot[pair_index(a, b)] != no_reason;
    }
};

Resolved resolve(const Document& document, const Ruleset* parent, const Reporter& reporter);

}  // namespace janken
