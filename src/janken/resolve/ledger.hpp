// The claims of a file, cell by cell, and the cells that its faults leave in doubt.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "janken/resolve/claims.hpp"
#include "janken/resolve/layer.hpp"

namespace janken {

/// The pairs that a fault, already reported, keeps from being known.
struct Doubts {
    std::vector<bool> pairs;  ///< Both cells of each, and each hand against itself.
    std::vector<bool> hands;  ///< Against every other hand.
    bool everything = false;
    bool any = false;

    static std::size_t slot(HandId a, HandId b) {
        return pair_count(index(std::max(a, b)) + 1) + index(std::min(a, b));
    }

    bool has(HandId a, HandId b) const {
        return any && (everything || hands[index(a)] || hands[index(b)] || pairs[slot(a, b)]);
    }
};

/// On each of `some` against each of `others`. No hands at all stand for anyone's guess.
void cast_doubt(Doubts& doubts, std::span<const HandId> some, std::span<const HandId> others);

struct Ledger {
    Layer decided;
    std::vector<Reason> reasons;
    Doubts doubts;
    std::vector<const Rule*> idle_overrides;
};

Ledger empty_ledger(Slots slots);

/// The parent's cells, then the rules, then each hand against itself, then the overrides. Reports
/// every contradiction.
Ledger enter_claims(const Hands& hands, const Sides& sides, const Ruleset* parent,
                    const std::vector<BoundRule>& rules, const std::vector<BoundRule>& overrides,
                    const Reporter& reporter);

}  // namespace janken
