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

Yardstick::Yardstick(const Payoffs& payoffs, const Mix& safe) {
    if (payoffs.is_plain()) {
        return;
    }
    if (payoffs.matchups().has_sides()) {
        par_ = assured_gain(payoffs, safe);
    }
    std::vector<double> cells;
    for (const HandId own : payoffs.own_hands()) {
        for (const HandId opposed : payoffs.opposed_hands()) {
            cells.push_back(payoffs(own, opposed));
        }
    }
    // Medians, so that neither a jackpot nor a chart of mostly even cells sets the scale.
    const double middle = median_of(cells);
    std::erase(cells, middle);
    for (double& cell : cells) {
        cell = std::abs(cell - middle);
    }
    stake_ = cells.empty() ? 1 : median_of(cells);
}

std::int64_t Yardstick::fixed(double gain) const {
    constexpr double most_wins = 1e9;  // Sums of such numbers cannot overflow.
    return static_cast<std::int64_t>(std::clamp((*this)(gain), -most_wins, most_wins) * one_win);
}

void Credit::add_advised_round(std::int64_t earned) {
    left_ = std::min(left_ + earned, 16 * Yardstick::one_win);
}

void Credit::add_safe_round() {
    add_advised_round(Yardstick::one_win / 20);
}

}  // namespace janken
