// Which hands each player may use, and so which cells exist.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "janken/resolve/scope.hpp"

namespace janken {

struct Sides {
    std::vector<Side> named;  ///< None, or one for each seat.
    SeatHands hands;          ///< Without sides, all of them.
    std::array<std::vector<bool>, 2> holds;
    Reason mirror{.kind = RuleKind::mirror};  ///< As in `Ruleset`, and so is the next.
    bool has_column_order = false;
    bool are_sure = true;  ///< False after a fault, when nobody can say which cells exist.

    bool exist() const { return !named.empty(); }

    bool can_meet(HandId first, HandId second) const {
        return holds[0][index(first)] && holds[1][index(second)];
    }
};

/// Stops at `beats: {a: b, as: SIDE}`, which would otherwise be told as faults of two new hands.
void refuse_as_among_pairs(const Document& document, const Ruleset* parent,
                           const Reporter& reporter);

/// The parent's sides, with the hands that the document adds.
Sides bind_sides(const Document& document, const Ruleset* parent, Scope& scope,
                 const Reporter& reporter);

/// Reports a name that is not a side's, unless the lack of sides has been reported.
std::optional<Seat> look_up_side(const Sides& sides, const Name& name, const Reporter& reporter);

}  // namespace janken
