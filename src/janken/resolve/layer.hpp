// What some claims say, cell by cell. Undecided is not a draw: a cell has an outcome only together
// with the number of a reason, in a list that the layer's owner keeps.
#pragma once

#include <cstdint>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

/// How a claim stands to what was known of its cell.
enum class Standing : std::uint8_t { first, agrees, disagrees };

struct Layer {
    Slots slots;
    std::vector<std::uint32_t> reason;
    std::vector<Outcome> outcome;  ///< Where a pair has one slot, from the earlier hand's side.

    explicit Layer(Slots layout)
        : slots(layout), reason(slots.count(), no_reason), outcome(slots.count(), Outcome::draw) {}

    /// Only where a pair has one slot, since then no slot moves.
    void add_hand() {
        ++slots.hands;
        reason.resize(slots.count(), no_reason);
        outcome.resize(slots.count(), Outcome::draw);
    }

    std::uint32_t reason_of(HandId a, HandId b) const { return reason[slots(a, b)]; }
    bool decides(HandId a, HandId b) const { return reason_of(a, b) != no_reason; }

    Outcome operator()(HandId a, HandId b) const { return turned(a, b, outcome[slots(a, b)]); }

    void set(HandId a, HandId b, Outcome result, std::uint32_t why) {
        reason[slots(a, b)] = why;
        outcome[slots(a, b)] = turned(a, b, result);
    }

    /// The first claim on a cell stands.
    Standing claim(HandId a, HandId b, Outcome result, std::uint32_t why) {
        if (decides(a, b)) {
            return (*this)(a, b) == result ? Standing::agrees : Standing::disagrees;
        }
        set(a, b, result, why);
        return Standing::first;
    }

    /// From the first hand's result to the one that is stored, or back.
    Outcome turned(HandId a, HandId b, Outcome result) const {
        return slots.by_cell || a < b ? result : reversed(result);
    }
};

/// The results of a layer of a game without sides, in which the undecided draw.
Relation relation_of(const Layer& layer);

}  // namespace janken
