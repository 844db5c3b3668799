// Which columns of a table of pairs hold what. The titles say so where they can; otherwise the two
// columns of hands are those with the most names in common.
#pragma once

#include <optional>
#include <span>

#include "tools/import/detect/grid.hpp"

namespace janken::importer {

struct Columns {
    const GridRow* header = nullptr;
    std::span<const GridRow> body;  ///< The rows below the titles and the header.
    std::size_t first = 0;          ///< The winner, unless a result or a verb says otherwise.
    std::size_t second = 1;
    std::optional<std::size_t> result;
    std::optional<std::size_t> verb;
    std::size_t width = 0;

    bool uses(std::size_t column) const {
        return column == first || column == second || column == result || column == verb;
    }
};

/// Nothing if the grid is no table of pairs.
std::optional<Columns> find_columns(const Grid& grid, const Options& options);

}  // namespace janken::importer
