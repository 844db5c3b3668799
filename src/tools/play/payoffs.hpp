// A game as one player sees it: what each of their hands gains on each of the other's, which is
// the difference in points. That is 1, 0 or -1 in a game without numbers.
#pragma once

#include <span>
#include <vector>

#include "janken/model/matchups.hpp"

namespace janken {

class Payoffs {
public:
    /// `matchups` must outlive it.
    Payoffs(const Matchups& matchups, Seat seat) : matchups_(&matchups), seat_(seat) {}

    const Matchups& matchups() const { return *matchups_; }
    Seat seat() const { return seat_; }

    /// The same game as the other player sees it.
    Payoffs turned() const { return {*matchups_, other(seat_)}; }

    const std::vector<HandId>& own_hands() const { return matchups_->hands_of(seat_); }
    const std::vector<HandId>& opposed_hands() const { return matchups_->hands_of(other(seat_)); }

    /// Whether the game has neither sides nor numbers.
    bool is_plain() const { return matchups_->is_plain(); }

    Cell cell(HandId own, HandId opposed) const { return matchups_->cell_for(seat_, own, opposed); }

    double operator()(HandId own, HandId opposed) const {
        return to_double(advantage(cell(own, opposed)));
    }

    /// Adds what each of `own_hands` gains on `opposed`, times `weight`.
    void add_gains(std::span<float> gains, HandId opposed, float weight) const;

    /// How one of the player's hands fares against another of them. With sides the two may never
    /// meet; the order of the hands then decides, so that a change is still told from a repeat.
    Outcome step(HandId next, HandId last) const;

private:
    const Matchups* matchups_;
    Seat seat_;
};

}  // namespace janken
