// Totals for each value of one column.
#pragma once

#include <vector>

#include "tools/score/tally/totals.hpp"

namespace janken::score {

struct Group {
    Key key;
    Totals totals;
};

class Groups {
public:
    void enter(const Round& round) {
        if (round.group >= place_by_key_.size()) {
            place_by_key_.resize(std::size_t{round.group} + 1, no_key);
        }
        Key& place = place_by_key_[round.group];
        if (place == no_key) {
            place = static_cast<Key>(groups_.size());
            groups_.push_back({round.group, Totals(round.seats.size())});
        }
        groups_[place].totals.add(round);
    }

    /// The groups in the order of their first rounds.
    const std::vector<Group>& all() const { return groups_; }

private:
    std::vector<Group> groups_;
    std::vector<Key> place_by_key_;
};

}  // namespace janken::score
