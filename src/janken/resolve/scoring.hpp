// What each result is worth: from the entries under `points` to the numbers of the cells.
#pragma once

#include "janken/resolve/claims.hpp"
#include "janken/resolve/without.hpp"

namespace janken {

/// Gives points to a ruleset whose results are in place.
void add_points(const Document& document, const Ruleset* parent, Scope& scope, Binder& binder,
                Ruleset& ruleset, const Reporter& reporter);

/// Gives `rest` those entries of `whole`'s points that name hands which stay.
void keep_point_entries(const Ruleset& whole, const Renumbering& numbers, Ruleset& rest);

}  // namespace janken
