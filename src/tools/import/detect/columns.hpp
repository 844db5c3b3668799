// Which columns of a table of pairs hold what. The user or the titles say so where they can;
// otherwise the two columns of hands are those with the most names in common.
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
    bool is_directed = false;  ///< The titles or the user say that the first wins.
    std::optional<std::size_t> result;
    std::optional<std::size_t> second_score;  ///< Beside the first hand's, in `result`.
    std::optional<std::size_t> verb;
    std::size_t width = 0;

    bool uses(std::size_t column) const {
        return column == first || column == second || column == result || column == second_score ||
               column == verb;
    }

    /// Empty where there is none.
    const std::string& title(std::size_t column) const;

    /// "column `loser`", or "column 2".
    std::string name(std::size_t column) const;

    /// How the row's first hand fares by that cell, if it is a word or names one of the two.
    std::optional<Outcome> outcome_in(const GridRow& row, std::size_t column,
                                      const Options& options) const;
};

/// The two columns of hands, or all that `--columns` names. Nothing if the grid is no table of
/// pairs.
std::optional<Columns> find_columns(const Grid& grid, const Options& options);

/// Finds the result and the verb. Throws a `Question` if a column that would be left out could
/// change the game.
void find_result_column(Columns& columns, const Options& options);

}  // namespace janken::importer
