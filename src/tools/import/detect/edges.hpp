// Where a matrix stands among titles, margins and remarks: at the row and the column that have the
// most names in common.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "tools/import/detect/grid.hpp"

namespace janken::importer {

struct Edges {
    std::size_t header = 0;
    std::size_t names = 0;  ///< The column of the rows' hands.
    std::size_t shift = 0;  ///< 1 if the header has no corner cell, as R and aligned text write it.
    std::set<std::string> top;   ///< Folded.
    std::set<std::string> side;  ///< Folded.
};

/// Nothing if the grid is no matrix.
std::optional<Edges> find_edges(const Grid& grid, const Options& options);

/// Whether the edges only agree because a row and a column of results have the same values.
bool has_results_for_names(const Grid& grid, const Edges& edges, const Options& options);

/// Titles above rows of results, each of which starts with a name.
struct Rectangle {
    Edges edges;
    std::vector<std::size_t> titles;  ///< Their places in the header.
    std::vector<Snippet> names;       ///< Of the rows.

    bool is_square() const { return titles.size() == names.size(); }
};

/// Without sides, a square if there is one.
std::optional<Rectangle> find_rectangle(const Grid& grid, const Options& options);

/// For a square of results with names along only one edge: the same with names along two.
std::optional<std::pair<Grid, Edges>> with_both_edges(const Grid& grid, const Options& options);

}  // namespace janken::importer
