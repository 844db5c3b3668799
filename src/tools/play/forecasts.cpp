#include "tools/play/forecasts.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace janken {
namespace {

/// What a predictor counts in the precedents.
enum class Counted : std::uint8_t {
    hands,
    rarest_hands,  ///< Predicts the least played hands, for a player who evens them out.
    on_own,        ///< How each hand fared against the same player's hand before it.
    on_other,      ///< How each hand fared against the other player's hand before it.
};

/// A predictor is stated as it predicts the player. For the computer, the roles are swapped.
struct Predictor {
    Likeness likeness;
    std::uint8_t run;
    Counted counted;
    float decay;  ///< What is left of a precedent's weight after each later one.
};

std::vector<Predictor> list_predictors() {
    using enum Likeness;
    std::vector<Predictor> list{{both, 0, Counted::hands, 0.98F}, {both, 0, Counted::hands, 0.9F}};
    for (const Likeness likeness : {player, computer, both}) {
        list.push_back({likeness, 1, Counted::hands, 1});
        list.push_back({likeness, 2, Counted::hands, 0.8F});
        list.push_back({likeness, 20, Counted::hands, 0});
    }
    // Only `expert` uses the predictors from here on.
    list.push_back({both, 0, Counted::hands, 1});
    list.push_back({both, 0, Counted::hands, 0.5F});
    for (const Likeness likeness : {player, computer, both}) {
        list.push_back({likeness, 1, Counted::hands, 0.8F});
        list.push_back({likeness, 2, Counted::hands, 1});
        for (std::uint8_t run = 3; run <= 4; ++run) {
            list.push_back({likeness, run, Counted::hands, 1});
            list.push_back({likeness, run, Counted::hands, 0.8F});
        }
    }
    for (const float decay : {1.0F, 0.85F}) {
        for (std::uint8_t run = 0; run <= 2; ++run) {
            list.push_back({player_on_own, run, Counted::on_own, decay});
            list.push_back({player_on_other, run, Counted::on_other, decay});
        }
        list.push_back({outcome, 1, Counted::on_own, decay});
        list.push_back({outcome, 1, Counted::on_other, decay});
        list.push_back({computer, 1, Counted::on_own, decay});
        list.push_back({player, 1, Counted::on_other, decay});
    }
    for (std::uint8_t run = 0; run <= 3; ++run) {
        list.push_back({player, run, Counted::rarest_hands, 1});
    }
    for (const Counted counted : {Counted::hands, Counted::on_own, Counted::on_other}) {
        list.push_back({clock, 1, counted, 1});
    }
    return list;
}

Likeness with_roles_swapped(Likeness likeness) {
    using enum Likeness;
    constexpr std::array swapped{computer,      player,          both,
                                 outcome,       computer_on_own, computer_on_other,
                                 player_on_own, player_on_other, clock};
    return swapped[static_cast<std::size_t>(likeness)];
}

/// How many precedents it takes for their weight to fade to about a thousandth.
std::size_t precedents_that_count(float decay) {
    return decay < 1 ? 1 + static_cast<std::size_t>(7 * decay / (1 - decay)) : History::remembered;
}

Vector faded_counts(std::span<const PastRound> precedents, float decay, std::size_t size,
                    const auto& position_in) {
    Vector counts(size);
    float weight = 1;
    for (const PastRound& round : precedents) {
        counts[position_in(round)] += weight;
        weight *= decay;
    }
    return counts;
}

/// Divides the counts of losses, draws and wins among the hands whose `steps` have that result.
Vector spread_over_hands(const Vector& counts, std::span<const Outcome> steps) {
    std::array<float, 3> sharers{};
    for (const Outcome step : steps) {
        ++sharers[loss_draw_win(step)];
    }
    Vector shares(steps.size());
    std::transform(steps.begin(), steps.end(), shares.begin(), [&](Outcome step) {
        return counts[loss_draw_win(step)] / sharers[loss_draw_win(step)];
    });
    return shares;
}

/// The forecasts of one player, whose moves are `subject` and whose view of the game is `payoffs`.
Matrix forecasts_of(const Payoffs& payoffs, Move PastRound::*subject, const History& history,
                    std::span<const Predictor> predictors) {
    const bool is_player = subject == &PastRound::player;
    const PastRound& last = history.rounds().front();
    std::vector<Outcome> on_own;
    std::vector<Outcome> on_other;
    for (const HandId hand : payoffs.own_hands()) {
        on_own.push_back(payoffs.step(hand, (last.*subject).hand));
        on_other.push_back(
            payoffs.cell(hand, (is_player ? last.computer : last.player).hand).result);
    }
    Matrix rows;
    for (const auto& [likeness, run, counted, decay] : predictors) {
        const std::vector<PastRound> precedents =
            history.precedents({is_player ? likeness : with_roles_swapped(likeness), run,
                                precedents_that_count(decay)});
        if (counted == Counted::hands || counted == Counted::rarest_hands) {
            Vector counts = faded_counts(
                precedents, decay, on_own.size(),
                [&](const PastRound& round) { return std::size_t{(round.*subject).position}; });
            rows.push_back(counted == Counted::hands ? std::move(counts)
                                                     : split_among_largest(scaled(counts, -1)));
        } else {
            const auto step = counted == Counted::on_own ? &Move::on_own : &Move::on_other;
            const Vector counts = faded_counts(precedents, decay, 3, [&](const PastRound& round) {
                return loss_draw_win(round.*subject.*step);
            });
            rows.push_back(
                spread_over_hands(counts, counted == Counted::on_own ? on_own : on_other));
        }
    }
    return rows;
}

}  // namespace

Forecasts forecast(const Payoffs& payoffs, const History& history, std::size_t predictors) {
    static const std::vector<Predictor> list = list_predictors();
    const auto used = std::span(list).first(predictors);
    return {forecasts_of(payoffs.turned(), &PastRound::player, history, used),
            forecasts_of(payoffs, &PastRound::computer, history, used)};
}

}  // namespace janken
