#include "tools/play/safety.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace janken {
namespace {

double median_of(std::vector<double>& values) {
    const auto median = values.begin() + (std::ssize(values) - 1) / 2;
    std::nth_element(values.begin(), median, values.end());
    return *median;
}

}  // namespace

PayoffScale::PayoffScale(const Payoffs& payoffs, const Mix& safe) {
    if (payoffs.is_plain()) {
        return;  // A win is worth 1, so the cells need not be copied and sorted.
    }
    if (payoffs.matchups().seats().has_sides()) {
        par_ = assured_gain(payoffs, safe);
    }
    std::vector<double> cells;
    for (const HandId own : payoffs.own_hands()) {
        for (const HandId opposed : payoffs.opposed_hands()) {
            cells.push_back(payoffs(own, opposed));
        }
    }
    // With medians, neither a jackpot nor a chart of mostly even cells sets the scale.
    const double middle = median_of(cells);
    std::erase(cells, middle);
    for (double& cell : cells) {
        cell = std::abs(cell - middle);
    }
    stake_ = cells.empty() ? 1 : median_of(cells);
}

}  // namespace janken
