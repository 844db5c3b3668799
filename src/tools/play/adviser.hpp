// What `adaptive` and `expert` share: the history, the forecasts made from it, and the safety net.
#pragma once

#include <optional>

#include "tools/play/adaptive.hpp"
#include "tools/play/expert.hpp"

namespace janken {

class Adviser {
public:
    /// `payoffs` are the computer's.
    Adviser(const Payoffs& payoffs, const Mixes& safe, bool is_expert);

    /// The hand to play next, or nothing if there is no pattern or no credit.
    std::optional<HandId> advice() const;

    void observe(HandId player, HandId computer);

private:
    Payoffs payoffs_;
    PayoffScale scale_;
    Credit credit_;
    History history_;
    Adaptive adaptive_;
    std::optional<Expert> expert_;
};

}  // namespace janken
