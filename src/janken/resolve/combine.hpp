// What `combine: multiply` means: where a compound plays, and its entries in the chart.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "janken/resolve/chart.hpp"

namespace janken {

/// A compound's parts, or else the hand itself.
std::vector<HandId> parts_or_self(const Hands& hands, HandId hand);

/// By hand: whether the file must decide its cells. That holds for a plain hand that is in play, or
/// is a part of a compound that is.
std::vector<bool> needed_hands(const Hands& hands);

/// The exact product of entries, none of which is negative.
std::variant<Points, NumberFault> product_of(std::span<const Points> factors);

/// A compound whose product in some row is not a number of the format.
struct BadProduct {
    HandId compound;
    std::string message;
    NumberFault fault;
};

/// Fills each open cell of a compound from the entries of plain hands. A cell stays open if one of
/// those is open, or if a product fails. Gives the first failure of each compound.
std::vector<BadProduct> derive_compounds(Chart& chart, const Hands& hands, const Seats& seats);

/// Checks that the chart can have `combine`, its own or its parent's, and derives the compounds.
/// Gives the place of the `combine` that holds.
std::optional<Place> apply_combine(const Document& document, const Ruleset* parent,
                                   const Hands& hands, const Seats& seats, Chart& chart,
                                   const Reporter& reporter);

}  // namespace janken
