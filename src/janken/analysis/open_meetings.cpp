#include "janken/analysis/open_meetings.hpp"

#include "janken/diag/diagnostic.hpp"
#include "janken/text/ranges.hpp"

namespace janken {

OpenMeetings open_meetings(const Ruleset& ruleset) {
    OpenMeetings open;
    open.by_hand.fill(std::vector<std::size_t>(ruleset.hands.size()));
    if (!ranges::contains(ruleset.reason_by_slot, no_reason)) {
        return open;
    }
    const Seats& seats = ruleset.seats();
    for (const auto [first, second] : seats.meetings()) {
        if (is_decided(ruleset, first, second)) {
            continue;
        }
        if (++open.count <= most_listed_pairs) {
            open.listed.emplace_back(first, second);
        }
        if (!seats.is_forced_draw(first, second)) {
            ++open.by_hand[0][index(first)];
            ++open.by_hand[seats.has_sides() ? 1 : 0][index(second)];
        }
    }
    if (!seats.has_sides()) {
        open.by_hand[1] = open.by_hand[0];
    }
    return open;
}

bool has_decided_draw(const Ruleset& ruleset) {
    for (const auto [a, b] : ruleset.meetings()) {
        if (a != b && ruleset.matchups.result(a, b) == Outcome::draw && is_decided(ruleset, a, b)) {
            return true;
        }
    }
    return false;
}

}  // namespace janken
