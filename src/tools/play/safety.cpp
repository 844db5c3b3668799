#include "tools/play/safety.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace janken {

Yardstick::Yardstick(const Payoffs& payoffs, const Mix& safe) {
    if (payoffs.is_plain()) {
        return;
    }
    if (payoffs.matchups().has_sides()) {
        par_ = assured_gain(payoffs, safe);
    }
    // A mix's weights are rounded, so a cell at par may miss it by a hair.
    const double hair = 1e-7 * std::max(1.0, std::abs(par_));
    std::vector<float> stakes;
    for (const HandId own : payoffs.own_hands()) {
        for (const HandId opposed : payoffs.opposed_hands()) {
            if (const double stake = std::abs(payoffs(own, opposed) - par_); stake > hair) {
                stakes.push_back(static_cast<float>(stake));
            }
        }
    }
    if (!stakes.empty()) {
        const auto median = stakes.begin() + (std::ssize(stakes) - 1) / 2;
        std::nth_element(stakes.begin(), median, stakes.end());
        stake_ = *median;
    }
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
