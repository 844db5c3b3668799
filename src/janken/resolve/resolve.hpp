// From a document's names and claims to a ruleset.
#pragma once

#include <memory>
#include <vector>

#include "janken/resolve/cells/ledger.hpp"

namespace janken {

/// As much of the game as the file makes known, and what the checks need besides. Hands are
/// numbered as in `ruleset`, except that `scope` and `unused_tiers` speak of its `whole`.
struct Resolved {
    Ruleset ruleset;  ///< Complete unless `taint` covers the game.
    Taint taint;
    std::vector<BoundRule> overrides;
    std::vector<BoundRule> expected_rules;
    std::vector<const Rule*> idle_overrides;
    std::vector<OthersUse> others;
    std::vector<std::size_t> unused_tiers;
    std::vector<Group> allowed_hands;  ///< One for each of the document's allowances.
    std::unique_ptr<Scope> scope;      ///< Holds the hands that the groups point to.

    /// Whether the cell is decided, and not tainted.
    bool knows(HandId a, HandId b) const {
        return !taint.covers(a, b) && is_decided(ruleset, a, b);
    }
};

/// The game that a child of `parent` builds on. The hands that a chart has taken out are still
/// there, to serve as parts; those of any other game are gone.
inline const Ruleset& base_of(const Ruleset& parent) {
    return parent.scoring == Scoring::chart ? whole_of(parent) : parent;
}

/// `parent` is null, or as `base_of` gives it.
Resolved resolve(const Document& document, const Ruleset* parent, const Reporter& reporter);

}  // namespace janken
