// The expert opponent's mind. Each predictor foretells both players, and its forecasts are used in
// two ways. They are answered at three depths of second-guessing, as `adaptive` does, and selectors
// with memories of four lengths let those lines of play vote. And they are clues for a mixer, which
// predicts the player from all of them at once. Those five candidates vote in their turn, and so
// does the hand that `adaptive` would play.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "tools/play/forecasts.hpp"
#include "tools/play/safety.hpp"
#include "tools/play/voting.hpp"

namespace janken {

class Expert {
public:
    /// On a side. A round's work grows with the square of this.
    static constexpr std::size_t most_hands = 512;

    static bool can_play(const Payoffs& payoffs) {
        return std::max(payoffs.own_hands().size(), payoffs.opposed_hands().size()) <= most_hands;
    }

    /// `payoffs` are the computer's.
    Expert(const Payoffs& payoffs, const Yardstick& yardstick);

    /// The hand to play next; or nothing, when no candidate has been doing well.
    std::optional<HandId> advice() const { return advice_; }

    /// After each round, with what `adaptive` would play next.
    void observe(const History& history, std::optional<HandId> second_opinion);

private:
    void reward(std::size_t played);
    Vector reply(const Vector& players_hands) const;
    Vector players_reply(const Vector& own_hands) const;
    void add_lines(Vector line);
    Matrix clues(const Matrix& of_player, const Matrix& of_computer) const;

    Payoffs payoffs_;
    Forecaster player_;
    Forecaster computer_;
    // A row for each hand that may be met, holding what each answer gains on it.
    Matrix gains_;
    Matrix players_gains_;
    Matrix players_steps_;  ///< The results of the player's hands against their own.
    Matrix copies_;         ///< 1 where the player's hand is the computer's.

    Matrix lines_;
    std::array<Selector, 4> selectors_{
        {{0.999F, 0.33F}, {0.98F, 0.6F}, {0.92F, 0.84F}, {0.7F, 1.17F}}};
    Mixer mixer_;
    Matrix candidates_;
    Selector chooser_{0.995F, 0.2F};
    std::optional<HandId> advice_;
};

}  // namespace janken
