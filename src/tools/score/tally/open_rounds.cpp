#include "tools/score/tally/open_rounds.hpp"

#include <algorithm>

#include "janken/text/ranges.hpp"

namespace janken::score {

PlayerRows::Step PlayerRows::add(const std::string& key, const Round& row, Round& whole) {
    const auto [entry, is_new] = rounds_.try_emplace(key, Open{{}, row.match, row.group});
    std::vector<Seated>& seats = entry->second.seats;
    const Seated& seated = row.seats[0];
    if (!is_new && seats.empty()) {
        return Step::spare;
    }
    if (seated.player != no_key &&
        ranges::any_of(seats, [&](const Seated& some) { return some.player == seated.player; })) {
        return Step::twice;
    }
    seats.push_back(seated);
    if (row.group != entry->second.group) {
        entry->second.other_group = row.group;
    }
    if (is_new && may_lack_rows_) {
        open_by_match_[{row.match, seated.line}] = &*entry;
    }
    if (seats.size() < whole.seats.size()) {
        return Step::waits;
    }
    complete(*entry, whole);
    return Step::completes;
}

bool PlayerRows::take_oldest(Key match, std::size_t hands, Round& whole) {
    const auto oldest = open_by_match_.lower_bound({match, 0});
    if (oldest == open_by_match_.end() || oldest->first.first != match) {
        return false;
    }
    const std::vector<Seated>& seats = oldest->second->second.seats;
    const auto thrown =
        ranges::count_if(seats, [](const Seated& some) { return some.move != absent; });
    if (static_cast<std::size_t>(thrown) < hands) {
        return false;
    }
    complete(*oldest->second, whole);
    return true;
}

void PlayerRows::complete(Entry& entry, Round& whole) {
    Open& open = entry.second;
    open_by_match_.erase({open.match, open.seats[0].line});
    std::fill(std::copy(open.seats.begin(), open.seats.end(), whole.seats.begin()),
              whole.seats.end(), Seated{absent});
    whole.rows = open.seats.size();
    whole.match = open.match;
    whole.group = open.group;
    whole.other_group = open.other_group;
    open.seats = std::vector<Seated>();
    complete_.push_back(&entry.first);
    if (complete_.size() > remembered) {
        rounds_.erase(rounds_.find(*complete_.front()));
        complete_.pop_front();
    }
}

void PlayerRows::for_each_left(const Leftover& call) const {
    for (const auto& entry : rounds_) {
        for (const Seated& seated : entry.second.seats) {
            call(seated.line, entry.second.seats.size());
        }
    }
}

bool MirroredRows::add(const Round& row, Round& whole) {
    const Seated& own = row.seats[0];
    const Seated& other = row.seats[1];
    const Half own_half{own.player, own.move, own.is_second_side};
    const Half other_half{other.player, other.move, other.is_second_side};
    const Signature swapped{row.match, row.group, other_half, own_half};
    const auto earlier = waiting_.lower_bound(swapped);
    if (earlier == waiting_.end() || earlier->first != swapped) {
        waiting_.emplace(Signature{row.match, row.group, own_half, other_half},
                         Waiting{own.line, own.recorded, ++earlier_rows_});
        if (keeps_order_) {
            queue_.try_emplace({row.match, earlier_rows_});
        }
        return false;
    }
    whole.seats[0] = {.move = other.move,
                      .is_second_side = other.is_second_side,
                      .player = other.player,
                      .recorded = earlier->second.recorded,
                      .line = earlier->second.line};
    whole.seats[1] = own;
    whole.rows = 2;
    whole.match = row.match;
    whole.group = row.group;
    const std::uint64_t number = earlier->second.number;
    waiting_.erase(earlier);
    if (!keeps_order_) {
        return true;
    }
    const auto first = queue_.lower_bound({row.match, 0});
    if (first->first.second != number) {
        queue_[{row.match, number}] = whole;
        return false;
    }
    queue_.erase(first);
    return true;
}

bool MirroredRows::take_next(Key match, Round& whole) {
    const auto first = queue_.lower_bound({match, 0});
    if (first == queue_.end() || first->first.first != match || first->second.seats.empty()) {
        return false;
    }
    whole = std::move(first->second);
    queue_.erase(first);
    return true;
}

bool MirroredRows::take_rest(Round& whole) {
    while (!queue_.empty() && queue_.begin()->second.seats.empty()) {
        queue_.erase(queue_.begin());
    }
    return !queue_.empty() && take_next(queue_.begin()->first.first, whole);
}

void MirroredRows::for_each_left(const Leftover& call) const {
    for (const auto& entry : waiting_) {
        call(entry.second.line, 1);
    }
}

}  // namespace janken::score
