// How `adaptive` chooses, after the idea of Dan Egnor's Iocaine Powder. Each basic predictor
// foretells the player, and also the computer as the player might. Each forecast is answered at
// several depths of second-guessing. Every such line of play is scored every round, whether it was
// played or not, and the line that has done best lately is followed.
//
// A line here is a single hand, where a line of `expert` is a mix. So a round's work grows only in
// proportion to the hands, and `adaptive` can play a game of any size.
#pragma once

#include <optional>
#include <vector>

#include "tools/play/forecasts.hpp"
#include "tools/play/safety.hpp"
#include "tools/play/voting.hpp"

namespace janken {

class Adaptive {
public:
    /// `payoffs` are the computer's. Of equally good replies, the one that `safe` favours is taken.
    Adaptive(const Payoffs& payoffs, const Mixes& safe, const PayoffScale& scale);

    /// The position of the hand to play next, or nothing if no line has been doing well.
    std::optional<std::size_t> advice() const { return advice_; }

    /// RecentScores the lines against the player's last move, and plans the next round.
    void observe(const Move& played, const Forecasts& forecasts);

private:
    /// One player's best replies to the other. Hands are positions on their sides.
    class Replier {
    public:
        Replier(const Payoffs& payoffs, const Mixes& safe);

        std::size_t best_reply(const Vector& opposed_weights) const;
        std::size_t counter(std::size_t opposed) const { return counters_[opposed]; }

    private:
        std::size_t best_by(const Vector& gains) const;

        Payoffs payoffs_;
        std::vector<std::size_t> preferred_;  ///< The order in which ties are broken.
        std::vector<std::size_t> counters_;   ///< The best reply to each opposed hand.
    };

    Payoffs payoffs_;
    PayoffScale scale_;
    Replier computer_;
    Replier player_;
    std::vector<std::size_t> lines_;  ///< The hand that each line would play next.
    RecentScores short_form_{5.0F / 6};
    RecentScores long_form_{63.0F / 64};
    std::optional<std::size_t> advice_;
};

}  // namespace janken
