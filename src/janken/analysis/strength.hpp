// How each hand fares, alone and beside the others.
#pragma once

#include <cstddef>
#include <vector>

#include "janken/model/matchups.hpp"

namespace janken {

/// A hand's wins, losses and draws. Without sides, its draw with itself is not counted.
struct HandRecord {
    std::size_t wins = 0;
    std::size_t losses = 0;
    std::size_t draws = 0;
};

/// The record of each hand.
std::vector<HandRecord> hand_records(const Relation& relation);

/// Whether every hand wins as often as it loses.
bool is_balanced(const Relation& relation);

/// Whether different hands never draw.
bool is_decisive(const Relation& relation);

/// `by` does at least as well as `hand` against every hand, and better against one.
struct Dominance {
    HandId hand;
    HandId by;
};

/// One entry for each dominated hand, in order; its `by` is a hand that is not dominated itself.
std::vector<Dominance> dominated_hands(const Relation& relation);

/// The groups of two or more hands that fare alike against every hand.
std::vector<std::vector<HandId>> twin_groups(const Relation& relation);

// The overloads below take any game, and answer for the hands of one seat. Records go by the
// results, and the others by the difference in points. Without sides, both seats get the same
// answers.

/// The record of each hand. With sides a hand against itself counts, and a hand that the seat may
/// not play has an empty record.
std::vector<HandRecord> hand_records(const Matchups& matchups, Seat seat);

/// For each hand, the sum of its differences in points against the other seat's hands.
std::vector<PointTotal> net_gains(const Matchups& matchups, Seat seat);

/// Whether each hand's differences in points add up to 0.
bool is_balanced(const Matchups& matchups);

bool is_decisive(const Matchups& matchups);

std::vector<Dominance> dominated_hands(const Matchups& matchups, Seat seat);

std::vector<std::vector<HandId>> twin_groups(const Matchups& matchups, Seat seat);

}  // namespace janken
