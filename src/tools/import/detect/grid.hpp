// Rows of cells, whether they come from delimited text or from a list in JSON.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/import/reading.hpp"

namespace janken::importer {

constexpr std::size_t most_title_rows = 20;
constexpr std::size_t most_columns = 64;  ///< Of a table of pairs or of records.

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

/// How often a column has each text, folded. Empty cells do not count.
using Tally = std::unordered_map<std::string, std::size_t>;

Tally tally_of(std::span<const GridRow> rows, std::size_t column);

template <typename Test>
bool mostly(const Tally& tally, Test test) {
    std::size_t passing = 0;
    std::size_t failing = 0;
    for (const auto& [text, count] : tally) {
        (test(text) ? passing : failing) += count;
    }
    return passing > failing;
}

/// Its cells are words with spaces between them, as those of any text are.
bool is_spaced(const Grid& grid);

/// " (separated by commas)", or nothing.
std::string describe_delimiter(const Grid& grid);

/// A comment, or the header again.
bool is_aside(const GridRow& row, const GridRow* header);

/// Whether a row below the header is one to read. A malformed row is refused, and a comment or the
/// header again is left out.
bool admit_row(const GridRow& row, const GridRow* header, Reading& reading);

}  // namespace janken::importer
