// A table of pairs or of records, with its header found and its columns counted.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>

#include "tools/import/plan.hpp"

namespace janken::importer {

struct Table {
    GridPtr grid;
    const Row* header = nullptr;
    std::span<const Row> body;  ///< The rows below the titles and the header.
    /// By column: how often the body has each text, folded. Empty cells do not count.
    std::vector<std::unordered_map<std::string, std::size_t>> tallies;
    std::vector<Column> columns;
    std::vector<std::string> titles;  ///< Empty if there is no header.

    std::string_view title(std::size_t column) const { return columns[column].title.text; }
    Role role(std::size_t column) const { return role_of(title(column)); }

    /// The key that may say how a column's hands fare: its title, or the key above its items.
    Snippet label(std::size_t column) const {
        return columns[column].outer.value_or(columns[column].title);
    }

    /// Whether a column comes from a JSON list, or from the items of one.
    bool is_in_list(std::size_t column) const {
        return columns[column].is_list || columns[column].outer;
    }

    /// Whether two columns belong to the same items of a list, or both to none.
    bool are_together(std::size_t a, std::size_t b) const;

    /// "column `loser`", or "column 2".
    std::string name(std::size_t column) const;

    bool mostly(std::size_t column, const std::function<bool(const std::string&)>& test) const;
    Names texts(std::size_t column) const;
};

/// Nothing if the grid has only one column, or too many.
std::optional<Table> table_of(const GridPtr& grid, const Options& options);

/// Whether the option `columns` names them all by number.
bool has_numbered_columns(const Options& options);

}  // namespace janken::importer
