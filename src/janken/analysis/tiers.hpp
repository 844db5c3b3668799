// The three ways in which a tier falls into its parts. Exactly one of them applies to any tier of
// two or more hands, and each takes time in proportion to the tier's pairs.
#pragma once

#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// Hands in ascending order.
using HandList = std::vector<HandId>;

/// The finest split in which each part beats all that follow. A single part means no ladder.
std::vector<HandList> split_ladder(const Relation& relation, const HandList& tier);

/// The finest split in which all the parts draw, in the order of their earliest hands.
std::vector<HandList> split_level(const Relation& relation, const HandList& tier);

/// Splits a tier that is neither a ladder nor a level (a prime module) into the largest tiers
/// inside it, in the order of their earliest hands.
std::vector<HandList> split_prime(const Relation& relation, const HandList& tier);

}  // namespace janken
