// How `expert` chooses. The predictors' forecasts are used in two ways:
//
// - Each is answered at three depths of second-guessing, as in `adaptive`. Four selectors, with
//   memories of different lengths, let those lines of play vote.
// - All are clues for a logistic regression, which predicts the player.
//
// A last vote is among the four winners, the reply to that prediction, and `adaptive`'s choice.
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
    /// The most hands on a side. A round's work grows with the square of their number.
    static constexpr std::size_t most_hands = 512;

    static bool can_play(const Payoffs& payoffs) {
        return std::max(payoffs.own_hands().size(), payoffs.opposed_hands().size()) <= most_hands;
    }

    /// `payoffs` are the computer's.
    Expert(const Payoffs& payoffs, const PayoffScale& scale);

    /// The position of the hand to play next, or nothing if no candidate has been doing well.
    std::optional<std::size_t> advice() const { return advice_; }

    /// Learns from the player's last move, and plans the next round. `second_opinion` is the advice
    /// of `adaptive`.
    void observe(const Move& played, const Forecasts& forecasts,
                 std::optional<std::size_t> second_opinion);

private:
    void reward(std::size_t played);
    Vector reply(const Vector& players_hands) const;
    Vector players_reply(const Vector& own_hands) const;
    void add_lines(Vector line);
    Matrix clues(const Matrix& of_player, const Matrix& of_computer) const;

    Matrix gains_;          ///< By the player's hand, what each of the computer's gains on it.
    Matrix players_gains_;  ///< By the computer's hand, what each of the player's gains on it.
    Matrix players_steps_;  ///< The results of the player's hands against their own.
    Matrix copies_;         ///< 1 where the player's hand is the computer's.

    Matrix lines_;
    std::array<Selector, 4> selectors_{
        {{{0.999F}, 0.33F}, {{0.98F}, 0.6F}, {{0.92F}, 0.84F}, {{0.7F}, 1.17F}}};
    Mixer mixer_;
    Matrix candidates_;
    Selector chooser_{{0.995F}, 0.2F};
    std::optional<std::size_t> advice_;
};

}  // namespace janken
