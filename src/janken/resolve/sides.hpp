// From the `sides` of a file and of its parent to the game's `Seats`.
#pragma once

#include <optional>

#include "janken/resolve/scope.hpp"

namespace janken {

struct Sides {
    Seats seats;
    Reason mirror{.kind = RuleKind::mirror};  ///< Its `as` is the `mirror-winner`, if there is one.
    bool has_column_order = false;  ///< Lists alone put the second player's hands in order.
    bool is_tainted = false;        ///< After an error here, nobody can say which cells exist.
};

/// Stops at `beats: {a: b, as: SIDE}`, which would otherwise be told as faults of two new hands.
void require_as_outside_pairs(const Document& document, const Ruleset* parent,
                              const Reporter& reporter);

/// The parent's sides, with the hands that the document adds.
Sides bind_sides(const Document& document, const Ruleset* parent, Scope& scope,
                 const Reporter& reporter);

/// Reports a name that is not a side's. A game without sides has had its error from `bind_sides`.
std::optional<Seat> look_up_side(const Seats& seats, const Name& name, const Reporter& reporter);

}  // namespace janken
