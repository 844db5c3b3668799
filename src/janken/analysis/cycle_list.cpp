#include "janken/analysis/cycle_list.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/hand_set.hpp"

namespace janken {
namespace {

/// Iterative deepening (IDA*) from each hand, through the later hands of its group. A path is given
/// up when even the shortest way back to its start would make the cycle too long.
class CycleLister {
public:
    CycleLister(const Relation& relation, std::size_t longest, CycleBounds bounds)
        : bounds_(bounds),
          victims_(hand_sets(relation, Outcome::win)),
          winners_(hand_sets(relation, Outcome::loss)),
          later_(relation.size()),
          groups_(cycle_groups(relation)),
          wins_back_(relation.size()),
          words_(relation.size() / 64 + 1),
          list_{.longest = longest} {
        for (const std::vector<HandId>& group : groups_) {
            for (std::size_t place = 0; place + shortest_possible_cycle <= group.size(); ++place) {
                later_[index(group[place])] = std::span(group).subspan(place + 1);
                searches_.emplace(shortest_possible_cycle, group[place]);
            }
        }
    }

    CycleList run() {
        while (list_.is_complete && !searches_.empty() &&
               searches_.begin()->first <= list_.longest) {
            const auto [length, start] = searches_.extract(searches_.begin()).value();
            searches_.emplace(list_from(start, length), start);
        }
        return std::move(list_);
    }

private:
    static constexpr std::uint64_t step_work = 8;

    CycleBounds bounds_;
    std::vector<HandSet> victims_;
    std::vector<HandSet> winners_;
    std::vector<std::span<const HandId>> later_;  ///< By hand: those after it in its group.
    std::vector<std::vector<HandId>> groups_;
    std::set<std::pair<std::size_t, HandId>> searches_;  ///< The next length to try from a hand.
    std::vector<std::size_t> wins_back_;  ///< By hand: the fewest wins that lead to the start.
    std::uint64_t words_;
    std::uint64_t work_ = 0;
    CycleList list_;

    /// The hands that may share a cycle with `start`. Sets their `wins_back_`, breadth first.
    HandSet hands_leading_to(HandId start) {
        HandSet unseen(victims_.size());
        for (const HandId hand : later_[index(start)]) {
            unseen.insert(hand);
        }
        HandSet seen(victims_.size());
        std::vector<HandId> queue{start};
        wins_back_[index(start)] = 0;
        const std::size_t most_seen = later_[index(start)].size();
        for (std::size_t next = 0; next < queue.size() && queue.size() <= most_seen; ++next) {
            const std::size_t wins = wins_back_[index(queue[next])] + 1;
            if (wins == list_.longest) {
                break;
            }
            unseen.take_shared(winners_[index(queue[next])], [&](HandId winner) {
                wins_back_[index(winner)] = wins;
                seen.insert(winner);
                queue.push_back(winner);
            });
            work_ += words_;
        }
        work_ += most_seen + step_work * queue.size();
        return seen;
    }

    void add(const std::vector<HandId>& path, HandId last) {
        list_.is_complete = list_.cycles.size() < bounds_.cycles;
        if (list_.is_complete) {
            std::vector<HandId>& cycle = list_.cycles.emplace_back(path.size() + 1, last);
            std::copy(path.begin(), path.end(), cycle.begin());
            work_ += step_work * cycle.size();
        }
    }

    /// Lists the cycles of exactly `length` hands, and returns the next length that may have any.
    std::size_t list_from(HandId start, std::size_t length) {
        HandSet unused = hands_leading_to(start);
        std::size_t next_length = list_.longest + 1;
        std::vector<HandId> path{start};
        std::size_t untried = 0;  // The first hand that has yet to be tried after the path.
        while (!path.empty() && list_.is_complete) {
            const auto hand = unused.first_shared(victims_[index(path.back())], untried);
            untried = index(hand.value_or(path.back())) + 1;
            work_ += step_work;
            if (work_ > bounds_.work) {
                list_.is_complete = false;
            } else if (!hand) {
                unused.insert(path.back());
                path.pop_back();
                work_ += words_;
            } else if (const std::size_t least = path.size() + wins_back_[index(*hand)];
                       least > length) {
                next_length = std::min(next_length, least);
            } else if (path.size() + 1 == length) {
                add(path, *hand);
                next_length = length + 1;
            } else {
                unused.erase(*hand);
                path.push_back(*hand);
                untried = 0;
            }
        }
        return next_length;
    }
};

}  // namespace

CycleList list_cycles(const Relation& relation, std::size_t longest, CycleBounds bounds) {
    return CycleLister(relation, longest, bounds).run();
}

}  // namespace janken
