// How one file of results is read. It is worked out once from the first rows, and the tally only
// obeys it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/columns.hpp"
#include "table/dialect.hpp"
#include "tools/estimate/options.hpp"

namespace janken::estimate {

/// The first rows of a file.
struct Sample {
    std::string file;
    std::optional<table::Dialect> dialect;  ///< Absent for JSON.
    std::vector<std::string> keys;          ///< The titles of JSON's columns.
    std::vector<table::Row> rows;           ///< With trimmed cells.
};

/// The rows of the first lines of `text`, which must outlive them. Unless the text `is_whole`, its
/// last line may be cut off. Throws a `Failure` if it is no text.
Sample sample_text(const std::string& file, std::string_view text, bool is_whole,
                   const Options& options);

/// Positions from 0. With only `hands`, the first hand has won.
using Columns = std::map<Role, std::vector<std::size_t>>;

/// In a matrix, `Role::hands` has the rows' names, and then each column of records.
struct Layout : table::Heading {
    std::optional<table::Dialect> dialect;  ///< Absent for JSON.
    std::uint64_t first_line = 1;           ///< Where the results start.
    std::vector<table::Filter> filters;
    Columns columns;
    bool is_matrix = false;
    std::uint64_t line_of_sums = 0;  ///< A row of a matrix that adds up the others, if any.

    std::vector<std::size_t> players;  ///< None, or each hand's player, whom the winner may name.
    bool names_come_first = true;      ///< Whether a winner `d` is a hand before it is a draw.
    double rate_unit = 1;              ///< What a rate of 1 without a `%` stands for.

    bool has(Role role) const { return columns.contains(role); }
    std::string title(std::size_t column) const {
        return column < titles.size() ? titles[column] : "";
    }

    /// What a cell of the winner's column says of the first hand, if it is a result word or the
    /// title of a hand's column.
    std::optional<Outcome> word_for(std::string_view text) const;

    std::vector<std::size_t> columns_read() const;
};

/// Throws a `Failure` if the file has no layout, and a question if it has several.
Layout find_layout(const Sample& sample, const Options& options);

}  // namespace janken::estimate
