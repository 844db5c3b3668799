// The adaptive opponent's mind, after the idea of Dan Egnor's Iocaine Powder. Each habit predicts
// the player, and predicts the computer as the player might. Each prediction is answered at several
// depths of "but they know that I know". Every such line of play is scored every round, whether it
// was played or not, and the one that has done best lately is followed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tools/play/habits.hpp"
#include "tools/play/safety.hpp"

namespace janken {

class Learner {
public:
    /// `payoffs` are the computer's. Between equally good replies it takes the one that `safe`
    /// favours.
    Learner(const Payoffs& payoffs, const Mixes& safe, const Yardstick& yardstick);

    /// The hand to play next; or nothing, when it sees no pattern.
    std::optional<HandId> advice() const;

    /// After each round.
    void observe(const History& history);

private:
    /// How the computer, or the player, answers the other.
    class Replier {
    public:
        Replier(const Payoffs& payoffs, const Mixes& safe, Move PastRound::*opposed);

        HandId best_reply(std::span<const PastRound> rounds) const;
        HandId counter(HandId opposed) const { return counters_[index(opposed)]; }

    private:
        Payoffs payoffs_;
        Move PastRound::*opposed_;
        std::vector<std::size_t> preferred_;  ///< Positions among its hands, the best liked first.
        std::vector<HandId> counters_;        ///< By the other's hand: the best reply to it.
    };

    struct Line {
        HandId hand{};  ///< What it would play next.
        std::int64_t short_form = 0;
        std::int64_t long_form = 0;

        std::int64_t merit() const { return short_form + long_form; }
    };

    void plan(const History& history);

    Payoffs payoffs_;
    Yardstick yardstick_;
    Replier computer_;
    Replier player_;
    std::vector<Line> lines_;
};

}  // namespace janken
