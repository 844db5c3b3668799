#include "tools/play/opponent.hpp"

#include "janken/text/ranges.hpp"

namespace janken {

std::optional<Strategy> find_strategy(std::string_view name) {
    const auto found = ranges::find(strategy_names, name);
    if (found == strategy_names.end()) {
        return std::nullopt;
    }
    return static_cast<Strategy>(found - strategy_names.begin());
}

Computer::Computer(const Ruleset& ruleset, Strategy strategy, std::uint64_t seed, Seat player_seat)
    : payoffs_(ruleset.matchups, other(player_seat)),
      mixes_(strategy == Strategy::random ? uniform_mixes(ruleset.matchups) : safe_mixes(ruleset)),
      random_(seed) {
    if (strategy == Strategy::adaptive || strategy == Strategy::expert) {
        adviser_.emplace(payoffs_, mixes_, strategy == Strategy::expert);
    }
    chosen_ = choose();
}

PlayedRound Computer::play(HandId player) {
    const Payoffs players = payoffs_.turned();
    const Cell cell = players.cell(player, chosen_);
    const PlayedRound round{player, chosen_, cell.result, cell.points, players.seat()};
    if (adviser_) {
        adviser_->observe(player, chosen_);
    }
    chosen_ = choose();
    return round;
}

HandId Computer::choose() {
    const std::optional<HandId> advised = adviser_ ? adviser_->advice() : std::nullopt;
    return advised ? *advised : draw_hand(mix(), random_);
}

}  // namespace janken
