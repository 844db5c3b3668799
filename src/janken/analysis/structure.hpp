// The tiers that a relation has, whatever its file called them. A tier is a set of hands that every
// hand outside it treats alike, and the tiers nest in exactly one way (the modular decomposition).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "janken/model/relation.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

/// How the parts of a tier meet each other.
enum class Shape : std::uint8_t {
    hand,       ///< A single hand, with no parts.
    ladder,     ///< Each part beats all that follow.
    level,      ///< All the parts draw.
    cycle,      ///< Each part beats those `steps` places on, and the other pairs draw.
    irregular,  ///< No such pattern. Also a tier nested too deep, whose parts are its hands.
};

struct Structure {
    Shape shape = Shape::hand;
    std::vector<HandId> hands;  ///< All the hands of the tier, in the order of the parts.
    /// A cycle starts at its largest part, and among equals at the one with the earliest hand.
    std::vector<Structure> parts;
    std::vector<std::uint32_t> steps;  ///< A cycle's steps, ascending: 1 to k for a reach of k.
};

/// Finds the tiers. Without a hint, the only cycles found are those in which each part beats the
/// next k.
Structure find_structure(const Relation& relation, std::span<const CycleHint> hints = {});

/// Whether `steps`, which ascend, are 1 to k.
inline bool is_reach(std::span<const std::uint32_t> steps) {
    return !steps.empty() && steps.back() == steps.size();
}

/// How many tiers lie one inside another: 0 for a hand, and 1 where every part is a hand.
std::size_t depth_of(const Structure& structure);

/// The first irregular tier, from the outside in, or null.
const Structure* find_irregular(const Structure& structure);

}  // namespace janken
