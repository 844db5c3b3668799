#include "tools/play/forecasts.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace janken {
namespace {

/// What a predictor counts in the precedents.
enum class Counted : std::uint8_t {
    hands,
    rarest_hands,  ///< For a player who keeps their counts level.
    on_own,
    on_other
};

/// As it predicts the player. The computer is predicted with the roles swapped.
struct Predictor {
    Likeness likeness;
    std::uint8_t run;
    Counted counted;
    float decay;  ///< What is left of a precedent's weight after each later one.
};

std::vector<Predictor> list_predictors() {
    using enum Likeness;
    std::vector<Predictor> list;
    for (const float decay : {1.0F, 0.98F, 0.9F, 0.5F}) {
        list.push_back({both, 0, Counted::hands, decay});
    }
    for (const Likeness likeness : {player, computer, both}) {
        for (std::uint8_t run = 1; run <= 4; ++run) {
            list.push_back({likeness, run, Counted::hands, 1});
            list.push_back({likeness, run, Counted::hands, 0.8F});
        }
        list.push_back({likeness, 20, Counted::hands, 0});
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

/// Shares the count of each kind of step among the hands that would make it.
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

}  // namespace

Forecaster::Forecaster(const Payoffs& payoffs, Move PastRound::*subject)
    : payoffs_(payoffs), subject_(subject), positions_(payoffs.matchups().size()) {
    for (std::size_t i = 0; i < payoffs.own_hands().size(); ++i) {
        positions_[index(payoffs.own_hands()[i])] = i;
    }
}

Matrix Forecaster::forecasts(const History& history) const {
    static const std::vector<Predictor> predictors = list_predictors();
    const bool is_player = subject_ == &PastRound::player;
    const PastRound& last = history.rounds().front();
    std::vector<Outcome> on_own;
    std::vector<Outcome> on_other;
    for (const HandId hand : payoffs_.own_hands()) {
        on_own.push_back(payoffs_.step(hand, (last.*subject_).hand));
        on_other.push_back(
            payoffs_.cell(hand, (is_player ? last.computer : last.player).hand).result);
    }
    Matrix rows;
    for (const auto& [likeness, run, counted, decay] : predictors) {
        const std::vector<PastRound> precedents =
            history.precedents({is_player ? likeness : with_roles_swapped(likeness), run,
                                precedents_that_count(decay)});
        if (counted == Counted::hands || counted == Counted::rarest_hands) {
            Vector counts = faded_counts(
                precedents, decay, on_own.size(),
                [&](const PastRound& round) { return position_of((round.*subject_).hand); });
            rows.push_back(counted == Counted::hands ? std::move(counts)
                                                     : split_among_largest(scaled(counts, -1)));
        } else {
            const auto step = counted == Counted::on_own ? &Move::on_own : &Move::on_other;
            const Vector counts = faded_counts(precedents, decay, 3, [&](const PastRound& round) {
                return loss_draw_win(round.*subject_.*step);
            });
            rows.push_back(
                spread_over_hands(counts, counted == Counted::on_own ? on_own : on_other));
        }
    }
    return rows;
}

}  // namespace janken
