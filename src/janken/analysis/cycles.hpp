// Chains of wins that return to their start.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

constexpr std::size_t shortest_possible_cycle = 3;

/// The hands in groups, such that chains of wins lead from every hand of a group to every other
/// (the strongly connected components). Each group ascends, and no hand beats one of an earlier
/// group.
std::vector<std::vector<HandId>> cycle_groups(const Relation& relation);

/// A shortest cycle among `hands`, each beating the next and the last the first; or nothing.
std::vector<HandId> shortest_cycle(const Relation& relation, std::span<const HandId> hands);

std::uint64_t count_three_cycles(const Relation& relation);

/// The game of some different hands alone, in which each is numbered by its place in `hands`.
Relation relation_among(const Relation& relation, std::span<const HandId> hands);

}  // namespace janken
