// The claims of a file, cell by cell, and the cells that its faults leave in doubt.
#pragma once

#include <cstdint>
#include <vector>

#include "janken/resolve/claims.hpp"
#include "janken/resolve/layer.hpp"

namespace janken {

/// The pairs that a fault, already reported, keeps from being known.
struct Doubts {
    std::vector<bool> pairs;
    std::vector<bool> hands;  ///< Against every other hand.
    bool everything = false;
    bool any = false;

    bool has(HandId a, HandId b) const {
        return any && (everything || hands[index(a)] || hands[index(b)] || pairs[pair_index(a, b)]);
    }
};

struct Ledger {
    Layer decided;
    std::vector<Reason> reasons;
    Doubts doubts;
    std::vector<const Rule*> idle_overrides;
};

/// The parent's pairs, then the rules, then the overrides. Reports every contradiction.
Ledger enter_claims(const Hands& hands, const Ruleset* parent, const std::vector<BoundRule>& rules,
                    const std::vector<BoundRule>& overrides, const Reporter& reporter);

}  // namespace janken
