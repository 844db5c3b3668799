// What `adaptive` and `expert` have in common: a history to predict from, and the safety net.
#pragma once

#include <optional>

#include "tools/play/expert.hpp"
#include "tools/play/learner.hpp"

namespace janken {

class Adviser {
public:
    /// `payoffs` are the computer's.
    Adviser(const Payoffs& payoffs, const Mixes& safe, bool is_expert);

    /// The hand to play next; or nothing, when it sees no pattern or has no credit.
    std::optional<HandId> advice() const;

    void observe(HandId player, HandId computer);

private:
    Payoffs payoffs_;
    Yardstick yardstick_;
    Credit credit_;
    History history_;
    Learner learner_;
    std::optional<Expert> expert_;
};

}  // namespace janken
