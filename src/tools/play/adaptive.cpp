#include "tools/play/adaptive.hpp"

#include <numeric>
#include <utility>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

std::size_t wins_of(const Payoffs& payoffs, HandId hand) {
    const std::vector<HandId>& others = payoffs.opposed_hands();
    return static_cast<std::size_t>(ranges::count_if(others, [&](HandId opposed) {
        return payoffs.cell(hand, opposed).result == Outcome::win;
    }));
}

/// The positions of a player's hands, by their weight in the safe mix and then by their wins.
std::vector<std::size_t> by_preference(const Payoffs& payoffs, const Mix& safe) {
    std::vector<std::pair<std::uint64_t, std::size_t>> worth;
    for (const HandId hand : payoffs.own_hands()) {
        worth.emplace_back(safe.weights[index(hand)], wins_of(payoffs, hand));
    }
    std::vector<std::size_t> positions(worth.size());
    std::iota(positions.begin(), positions.end(), 0);
    ranges::stable_sort(positions,
                        [&](std::size_t a, std::size_t b) { return worth[a] > worth[b]; });
    return positions;
}

}  // namespace

Adaptive::Replier::Replier(const Payoffs& payoffs, const Mixes& safe)
    : payoffs_(payoffs), preferred_(by_preference(payoffs, safe[index(payoffs.seat())])) {
    for (const HandId hand : payoffs.opposed_hands()) {
        Vector gains(preferred_.size());
        payoffs.add_gains(gains, hand, 1);
        counters_.push_back(best_by(gains));
    }
}

std::size_t Adaptive::Replier::best_reply(const Vector& opposed_weights) const {
    Vector gains(preferred_.size());
    for (std::size_t i = 0; i < opposed_weights.size(); ++i) {
        if (opposed_weights[i] != 0) {
            payoffs_.add_gains(gains, payoffs_.opposed_hands()[i], opposed_weights[i]);
        }
    }
    return best_by(gains);
}

std::size_t Adaptive::Replier::best_by(const Vector& gains) const {
    return *ranges::max_element(preferred_,
                                [&](std::size_t a, std::size_t b) { return gains[a] < gains[b]; });
}

Adaptive::Adaptive(const Payoffs& payoffs, const Mixes& safe, const PayoffScale& scale)
    : payoffs_(payoffs), scale_(scale), computer_(payoffs, safe), player_(payoffs.turned(), safe) {}

void Adaptive::observe(const Move& played, const Forecasts& forecasts) {
    Vector earned;
    for (const std::size_t line : lines_) {
        earned.push_back(scale_(payoffs_(payoffs_.own_hands()[line], played.hand)));
    }
    short_form_.add(earned);
    long_form_.add(earned);

    lines_.clear();
    for (std::size_t i = 0; i < basic_predictors; ++i) {
        // Beat what the player will do; or beat the player's answer to what the computer will do.
        for (std::size_t hand : {computer_.best_reply(forecasts.of_player[i]),
                                 computer_.counter(player_.best_reply(forecasts.of_computer[i]))}) {
            for (std::size_t depth = 0; depth < second_guesses; ++depth) {
                lines_.push_back(hand);
                hand = computer_.counter(player_.counter(hand));
            }
        }
    }

    advice_.reset();
    float best = 2;  // One win counts in both forms, and is not yet a pattern.
    for (std::size_t line = 0; line < earned.size(); ++line) {
        if (const float merit = short_form_.values[line] + long_form_.values[line]; merit > best) {
            best = merit;
            advice_ = lines_[line];
        }
    }
}

}  // namespace janken
