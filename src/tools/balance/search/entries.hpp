// A chart's numbers without its names, and the exact tests of whether they are fair.
#pragma once

#include <optional>
#include <vector>

#include "janken/model/matchups.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

struct Entries {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<Points> cells;   ///< Row by row.
    std::optional<Points> even;  ///< Present exactly when the chart has sides.

    bool has_sides() const { return even.has_value(); }

    Points at(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
    Points& at(std::size_t row, std::size_t column) { return cells[row * columns + column]; }

    /// How far the row's hand is ahead: of `even` with sides, and otherwise of the mirrored entry.
    Points lead(std::size_t a, std::size_t b) const { return at(a, b) - (even ? *even : at(b, a)); }

    /// A node is a hand of one seat. The rows come first, and with sides the columns follow.
    std::size_t nodes() const { return column_node(columns); }
    std::size_t column_node(std::size_t column) const { return (has_sides() ? rows : 0) + column; }

    bool operator==(const Entries&) const = default;
};

Outcome result_of_lead(Points lead);

/// In a chart without sides, the sum that each entry has with its mirror image, if all have one.
std::optional<Points> mirror_sum(const Entries& chart);

/// By node, the sum of its leads over all its opponents.
std::vector<std::int64_t> net_leads(const Entries& chart);

/// Whether equal shares are a best play.
bool is_balanced(const Entries& chart);

/// Whether the mean entry of a chart with sides is `even`. It is true of any other chart.
bool has_even_mean(const Entries& chart);

/// Whether chains of wins lead from every hand to every other, in a chart without sides.
bool is_cyclic(const Entries& chart);

/// Whether some best play gives every hand of every side a share above 0, and of at least `least`.
/// It is also false if the chart is too large to solve.
bool is_all_played(const Entries& chart, Points least, const Progress& progress = no_progress);

}  // namespace janken
