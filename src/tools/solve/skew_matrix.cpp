#include "tools/solve/skew_matrix.hpp"

#include <utility>

namespace janken {

SkewMatrix gains_of(const Relation& relation) {
    return {relation.size(), [&relation](std::size_t a, std::size_t b) {
                return static_cast<std::int64_t>(relation(hand_id(a), hand_id(b)));
            }};
}

SkewMatrix cut_down(const SkewMatrix& matrix, std::span<const std::size_t> kept) {
    std::vector<std::int64_t> entries;
    entries.reserve(kept.size() * kept.size());
    for (const std::size_t row : kept) {
        for (const std::size_t column : kept) {
            entries.push_back(matrix.at(row, column));
        }
    }
    return {kept.size(), [size = kept.size(), entries = std::move(entries)](
                             std::size_t a, std::size_t b) { return entries[a * size + b]; }};
}

std::vector<Integer> times(const SkewMatrix& matrix, std::span<const Integer> weights) {
    std::vector<Integer> gains(matrix.size);
    for (std::size_t b = 0; b < matrix.size; ++b) {
        for (std::size_t a = 0; a < matrix.size && weights[b].sign() != 0; ++a) {
            // The entry at (a, b) is read as -(b, a), since a row is friendlier to the cache.
            gains[a].add_product(weights[b], -matrix.at(b, a));
        }
    }
    return gains;
}

}  // namespace janken
