#include "tools/play/adviser.hpp"

namespace janken {
namespace {

Move move_after(const Payoffs& payoffs, HandId hand, const Move& own, const Move& opposed) {
    return {hand, payoffs.step(hand, own.hand), payoffs.cell(hand, opposed.hand).result};
}

}  // namespace

Adviser::Adviser(const Payoffs& payoffs, const Mixes& safe, bool is_expert)
    : payoffs_(payoffs),
      yardstick_(payoffs, safe[index(payoffs.seat())]),
      learner_(payoffs, safe, yardstick_) {
    if (is_expert && Expert::can_play(payoffs)) {
        expert_.emplace(payoffs, yardstick_);
    }
}

std::optional<HandId> Adviser::advice() const {
    if (!credit_.allows_advice()) {
        return std::nullopt;
    }
    return expert_ ? expert_->advice() : learner_.advice();
}

void Adviser::observe(HandId player, HandId computer) {
    if (advice()) {
        credit_.add_advised_round(yardstick_.fixed(payoffs_(computer, player)));
    } else {
        credit_.add_safe_round();
    }
    PastRound round{{player}, {computer}, payoffs_.cell(computer, player).result};
    if (!history_.rounds().empty()) {
        const PastRound& last = history_.rounds().front();
        round.player = move_after(payoffs_.turned(), player, last.player, last.computer);
        round.computer = move_after(payoffs_, computer, last.computer, last.player);
    }
    history_.add(round);
    learner_.observe(history_);
    if (expert_) {
        expert_->observe(history_, learner_.advice());
    }
}

}  // namespace janken
