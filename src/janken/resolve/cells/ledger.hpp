// The claims of a file, cell by cell, and the cells that its errors have tainted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "janken/resolve/cells/layer.hpp"
#include "janken/resolve/claims.hpp"

namespace janken {

/// The pairs whose results are unknown because of an error that has been reported. No check
/// complains about a tainted pair, so one mistake gives one diagnostic.
class Taint {
public:
    Taint() = default;
    explicit Taint(std::size_t hands) : pairs_(pair_count(hands + 1)), hands_(hands) {}

    /// Taints each of `some` against each of `others`. An empty span means every hand.
    void add(std::span<const HandId> some, std::span<const HandId> others);

    void add_everything() { add({}, {}); }

    /// Taints the game as a whole, such as its balance, but no further pair.
    void add_game() { covers_game_ = true; }

    /// Whether both cells of the pair are tainted. The hands may be the same.
    bool covers(HandId a, HandId b) const {
        return covers_game_ &&
               (covers_everything_ || hands_[index(a)] || hands_[index(b)] || pairs_[slot(a, b)]);
    }

    /// The taint of a game that has only these hands, numbered in this order.
    Taint among(std::span<const HandId> kept) const;

    /// Whether anything is tainted.
    bool covers_game() const { return covers_game_; }

private:
    static std::size_t slot(HandId a, HandId b) {
        return pair_count(index(std::max(a, b)) + 1) + index(std::min(a, b));
    }

    std::vector<bool> pairs_;
    std::vector<bool> hands_;  ///< By hand: whether it is tainted against every hand.
    bool covers_everything_ = false;
    bool covers_game_ = false;
};

struct Ledger {
    Layer decided;
    std::vector<Reason> reasons;
    Taint taint;
    std::vector<const Rule*> idle_overrides;
    std::vector<OthersUse> others;
};

Ledger empty_ledger(Slots slots);

/// Puts `earlier` in front of the ledger's reasons; its cells already count them. Those that decide
/// no cell are left out, so that a chain of `extends` does not pile up the reasons, and with them
/// the texts, of all its files. A cycle, a ladder and the first use of each verb stay, since
/// pictures and translations still refer to them.
void prepend_reasons(Ledger& ledger, std::span<const Reason> earlier);

/// Moves the ledger's cells and reasons to the ruleset.
void close_ledger(Ledger& ledger, const Seats& seats, Ruleset& ruleset);

/// Enters the parent's cells, then the rules, then each hand against itself, then the overrides,
/// and last the claims with `others`. Reports every contradiction.
Ledger enter_claims(const Hands& hands, const Sides& sides, const Ruleset* parent,
                    const std::vector<BoundRule>& rules, const std::vector<BoundRule>& overrides,
                    const Reporter& reporter);

}  // namespace janken
