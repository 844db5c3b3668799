// The claims of a file, pair by pair. Undecided is not a draw: a pair has an outcome only together
// with the reason for it.
#pragma once

#include <cstdint>
#include <vector>

#include "janken/resolve/claims.hpp"

namespace janken {

/// What `rules`, or what `overrides`, say. Both lists go by `pair_index`.
struct Layer {
    std::vector<std::uint32_t> reason;
    std::vector<Outcome> outcome;  ///< From the side of the earlier hand.

    explicit Layer(std::size_t pairs) : reason(pairs, no_reason), outcome(pairs, Outcome::draw) {}

    bool decides(HandId a, HandId b) const { return reason[pair_index(a, b)] != no_reason; }

    Outcome operator()(HandId a, HandId b) const {
        return a < b ? outcome[pair_index(a, b)] : reversed(outcome[pair_index(a, b)]);
    }

    void set(HandId a, HandId b, Outcome result, std::uint32_t why) {
        reason[pair_index(a, b)] = why;
        outcome[pair_index(a, b)] = a < b ? result : reversed(result);
    }
};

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
