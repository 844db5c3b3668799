// The pairs that `balance` must keep, and the puzzle that they leave. Here `file` is a loaded game
// without sides or numbers, whose only errors are gaps and failed expectations.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "janken/load/load.hpp"
#include "janken/resolve/cells/layer.hpp"
#include "janken/resolve/claims.hpp"
#include "tools/balance/balancing.hpp"

namespace janken {

/// One pair that a rule decides.
struct ClaimedPair {
    const BoundRule& bound;
    const Claim& claim;
    HandId a;
    HandId b;
};

void for_each_claimed_pair(const std::vector<BoundRule>& rules,
                           const std::function<void(const ClaimedPair&)>& visit);

/// The pairs that are inherited, and those that a rule under `expect` names.
struct Kept {
    struct Cause {
        Place place;
        std::string verb;  ///< The expected verb, if there is one.
        HandId subject{};  ///< The subject of that verb.
        bool is_inherited = false;
    };

    Layer pairs;
    std::vector<Cause> reasons;
    std::optional<Refusal> conflict;  ///< Present if a pair is kept at two results or two verbs.

    const Cause& why(HandId a, HandId b) const { return reasons[pairs.reason_of(a, b)]; }
};

Kept kept_pairs(const Loaded& file);

/// How to free an inherited pair, as advice in a refusal.
std::string how_to_change_inherited(const Loaded& file);

/// A note such as "expected: a beats b", at the line that keeps the pair.
Note note_on_kept(const Hands& hands, const Kept& kept, HandId a, HandId b);

Puzzle puzzle_of(const Loaded& file, const Kept& kept, bool no_draws);

}  // namespace janken
