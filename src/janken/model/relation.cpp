#include "janken/model/relation.hpp"

namespace janken {

std::optional<Relation> Relation::from_cells(std::size_t size, std::span<const Outcome> cells) {
    for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            if (cells[a * size + b] != reversed(cells[b * size + a])) {
                return std::nullopt;
            }
        }
    }
    Relation relation;
    relation.size_ = size;
    relation.cells_.assign(cells.begin(), cells.end());
    return relation;
}

}  // namespace janken
