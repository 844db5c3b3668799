#include "tools/play/adviser.hpp"

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// A move as far as it is known without the round before.
Move move_of(const Payoffs& payoffs, HandId hand) {
    const std::vector<HandId>& side = payoffs.own_hands();
    return {hand, static_cast<std::uint16_t>(ranges::find(side, hand) - side.begin())};
}

void compare_with_last(Move& move, const Payoffs& payoffs, const Move& own, const Move& opposed) {
    move.on_own = payoffs.step(move.hand, own.hand);
    move.on_other = payoffs.cell(move.hand, opposed.hand).result;
}

}  // namespace

Adviser::Adviser(const Payoffs& payoffs, const Mixes& safe, bool is_expert)
    : payoffs_(payoffs),
      scale_(payoffs, safe[index(payoffs.seat())]),
      adaptive_(payoffs, safe, scale_) {
    if (is_expert && Expert::can_play(payoffs)) {
        expert_.emplace(payoffs, scale_);
    }
}

std::optional<HandId> Adviser::advice() const {
    const std::optional<std::size_t> position = expert_ ? expert_->advice() : adaptive_.advice();
    if (!position || !credit_.allows_advice()) {
        return std::nullopt;
    }
    return payoffs_.own_hands()[*position];
}

void Adviser::observe(HandId player, HandId computer) {
    if (advice()) {
        credit_.add_advised_round(scale_(payoffs_(computer, player)));
    } else {
        credit_.add_safe_round();
    }
    PastRound round{move_of(payoffs_.turned(), player), move_of(payoffs_, computer),
                    payoffs_.cell(computer, player).result};
    if (!history_.rounds().empty()) {
        const PastRound& last = history_.rounds().front();
        compare_with_last(round.player, payoffs_.turned(), last.player, last.computer);
        compare_with_last(round.computer, payoffs_, last.computer, last.player);
    }
    history_.add(round);

    const Forecasts forecasts =
        forecast(payoffs_, history_, expert_ ? all_predictors : basic_predictors);
    adaptive_.observe(round.player, forecasts);
    if (expert_) {
        expert_->observe(round.player, forecasts, adaptive_.advice());
    }
}

}  // namespace janken
