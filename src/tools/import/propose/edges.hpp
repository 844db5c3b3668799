// Where a matrix stands among titles, margins and remarks, and what its corner says.
#pragma once

#include <optional>

#include "tools/import/plan.hpp"

namespace janken::importer {

struct Edges {
    std::size_t header = 0;   ///< The row of the columns' hands.
    std::size_t names = 0;    ///< The column of the rows' hands.
    std::size_t shift = 0;    ///< 1 if the header has no corner cell, as R writes it.
    Names side;               ///< The names in that column.
    bool are_shared = false;  ///< They were found by the names that both have.
    bool is_square = false;
    bool are_results = false;  ///< The names that they share are results too, so they are no edges.
};

/// The row and the column that have the most names in common, if results stand between them.
std::optional<Edges> find_shared_edges(const Grid& grid, const Options& options);

/// The first column, and the last row above the results, whatever their names.
std::optional<Edges> find_first_edges(const Grid& grid, const Options& options);

/// The two names of a corner such as `attacker \ defender`, or none.
std::vector<std::string> names_in_corner(std::string_view corner);

/// Whether the columns attack, if the corner names both the attacker and the defender and shows
/// which edge each is: by `\`, by the arrows `↓` and `→`, or by naming the attacker first.
std::optional<bool> columns_attack(std::string_view corner);

}  // namespace janken::importer
