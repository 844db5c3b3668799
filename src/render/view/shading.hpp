// How strongly a cell of a chart is coloured, in the page and in the poster alike.
#pragma once

#include <array>

#include "render/view/table.hpp"

namespace janken::emit {

constexpr int deepest_shade = 4;

class Shading {
public:
    explicit Shading(const Table& table);

    /// From 1 to `deepest_shade`: the size of a win as a part of the chart's largest win, or of a
    /// loss as a part of its largest loss. A win or a loss outside a chart has the deepest shade,
    /// and a draw or an undecided cell 0.
    int depth(HandId row, HandId column) const;

private:
    const Table& table_;
    std::array<double, 2> largest_{};  ///< The largest loss, and the largest win.
};

}  // namespace janken::emit
