#include "janken/resolve/cells/layer.hpp"

#include <algorithm>

namespace janken {

Relation relation_of(const Layer& layer) {
    const std::size_t size = layer.slots.hands;
    Relation relation(size);
    // In tiles, as each pair is also written to its mirror image, a whole row away from the last.
    constexpr std::size_t tile = 16;
    for (std::size_t start = 0; start < size; start += tile) {
        const std::size_t end = std::min(start + tile, size);
        for (const HandId a : HandRange{end}) {
            for (std::size_t b = std::max(start, index(a) + 1); b < end; ++b) {
                relation.set(a, hand_id(b), layer.outcome[layer.slots(a, hand_id(b))]);
            }
        }
    }
    return relation;
}

}  // namespace janken
