// The file that is to be balanced, and what it says must stay.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "janken/load/load.hpp"
#include "janken/resolve/claims.hpp"
#include "janken/resolve/layer.hpp"
#include "tools/balance/balancing.hpp"

namespace janken {

/// Of a game without sides, whose only errors are gaps and failed expectations.
struct Draft {
    Loaded loaded;
    std::optional<Ruleset> parent;

    const Ruleset& game() const { return *loaded.game(); }
};

/// One pair that a rule names.
struct Claimed {
    const BoundRule& bound;
    const Meeting& meeting;
    HandId a;
    HandId b;
};

/// For some rules of the draft's own document.
void for_each_claim(const Draft& draft, const std::vector<Rule>& rules,
                    const std::function<void(const Claimed&)>& visit);

/// The pairs that are inherited, and those that a rule under `expect` names.
struct Kept {
    struct Why {
        Place place;
        std::string verb;  ///< If one is expected,
        HandId subject{};  ///< and the hand on its left.
        bool is_inherited = false;
    };

    Layer pairs;
    std::vector<Why> reasons;
    std::optional<Refusal> conflict;  ///< One pair is kept at two results.

    const Why& why(HandId a, HandId b) const { return reasons[pairs.reason_of(a, b)]; }
};

Kept kept_pairs(const Draft& draft);

/// Advice for a refusal.
std::string how_to_change_inherited(const Draft& draft);

/// "a beats b", at the line that keeps the pair.
Note note_on_kept(const Hands& hands, const Kept& kept, HandId a, HandId b);

Puzzle puzzle_of(const Draft& draft, const Kept& kept, bool no_draws);

}  // namespace janken
