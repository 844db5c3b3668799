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
    std::vector<Outcome> outcome;  ///< For the first hand; of a pair's one slot, the earlier hand.

    explicit Layer(Slots layout)
        : slots(layout), reason(slots.count(), no_reason), outcome(slots.count(), Outcome::draw) {}

    /// Grows the layer by a hand. A pair must have one slot, since only then does no slot move.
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

    /// Sets the cell unless it is decided already, since the first claim on a cell stands.
    Standing claim(HandId a, HandId b, Outcome result, std::uint32_t why) {
        if (decides(a, b)) {
            return (*this)(a, b) == result ? Standing::agrees : Standing::disagrees;
        }
        set(a, b, result, why);
        return Standing::first;
    }

    /// Converts the result of `a` to the one that is stored, or back.
    Outcome turned(HandId a, HandId b, Outcome result) const {
        return slots.by_cell || a < b ? result : reversed(result);
    }
};

/// The results of a layer of a game without sides, in which the undecided draw.
Relation relation_of(const Layer& layer);

}  // namespace janken
