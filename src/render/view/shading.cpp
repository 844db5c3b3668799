#include "render/view/shading.hpp"

#include <algorithm>
#include <cmath>

namespace janken::emit {
namespace {

double margin_of(const Table& table, HandId row, HandId column) {
    return std::abs(
        static_cast<double>(advantage(table.ruleset.matchups.cell(row, column)).millionths));
}

bool has_winner(Mark mark) {
    return mark == Mark::win || mark == Mark::loss;
}

}  // namespace

Shading::Shading(const Table& table) : table_(table) {
    if (!table.is_chart()) {
        return;
    }
    for (const HandId row : table.rows) {
        for (const HandId column : table.columns) {
            if (const Mark mark = table.mark(row, column); has_winner(mark)) {
                double& largest = largest_.at(mark == Mark::win ? 1 : 0);
                largest = std::max(largest, margin_of(table, row, column));
            }
        }
    }
}

int Shading::depth(HandId row, HandId column) const {
    const Mark mark = table_.mark(row, column);
    if (!has_winner(mark)) {
        return 0;
    }
    const double largest = largest_.at(mark == Mark::win ? 1 : 0);
    if (largest == 0) {
        return deepest_shade;
    }
    const double exact = deepest_shade * margin_of(table_, row, column) / largest;
    return std::clamp(static_cast<int>(std::ceil(exact)), 1, deepest_shade);
}

}  // namespace janken::emit
