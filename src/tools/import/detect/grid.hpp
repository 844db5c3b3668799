// Rows of cells, whether they come from delimited text or from a list in JSON.
#pragma once

#include <string>
#include <vector>

#include "tools/import/reading.hpp"

namespace janken::importer {

struct GridRow {
    std::vector<Snippet> cells;  ///< Never none.
    std::string fault;           ///< Why it is malformed, if it is.

    /// Empty past the row's end.
    const std::string& text(std::size_t column) const;
    Snippet cell(std::size_t column) const;
    Span span() const;
    std::size_t filled() const;
};

struct Grid {
    std::vector<GridRow> rows;
    std::string delimiter;  ///< Empty in JSON and YAML.
};

Grid split_grid(const Source& source);

/// Its cells are words with spaces between them, as those of any text are.
bool is_spaced(const Grid& grid);

/// " (separated by commas)", or nothing.
std::string describe_delimiter(const Grid& grid);

/// Whether a row below the header is one to read. A malformed row is refused, and a comment or the
/// header again is left out.
bool admit_row(const GridRow& row, const GridRow* header, Reading& reading);

}  // namespace janken::importer
