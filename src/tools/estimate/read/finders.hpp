// The guesses that `find_layout` chooses from.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/estimate/read/layout.hpp"

namespace janken::estimate {

using Rows = std::span<const table::Row>;

/// Sets the layout's titles, width and first line, and gives the rows below the header.
Rows find_header(Layout& layout, const Sample& sample, const Options& options);

/// The finished layout, if the rows are a matrix of records.
std::optional<Layout> find_matrix(Layout layout, Rows rows);

/// The ways to complete the `given` columns of results by titles that leave no doubt.
std::vector<Columns> titled_results(const Layout& layout, const Columns& given);

/// Other ways to complete them, which are only ever offered.
std::vector<Columns> possible_results(const Layout& layout, Rows rows, const Columns& given);

using ColumnPair = std::vector<std::size_t>;

/// The pairs of columns that may hold the hands, apart from those that are `taken`.
std::vector<ColumnPair> possible_hands(const Layout& layout, Rows rows, const Columns& taken);

/// Whether the title of `column` has a word that tells the title of `own` from that of `other`, as
/// `score_a` does for `deck_a` and `deck_b`.
bool belongs_to(const Layout& layout, std::size_t column, std::size_t own, std::size_t other);

}  // namespace janken::estimate
