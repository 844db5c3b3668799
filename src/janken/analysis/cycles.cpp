#include "janken/analysis/cycles.hpp"

#include <algorithm>
#include <utility>

#include "janken/analysis/hand_set.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// The hands in reverse postorder of a depth-first search along wins.
std::vector<HandId> latest_finished_first(const Relation& relation) {
    const std::size_t size = relation.size();
    std::vector<HandId> finished;
    std::vector<std::uint8_t> seen(size);
    std::vector<std::size_t> untried(size, size);  // Each hand has yet to try this many.
    // Searching from the back leaves hands that have nothing to do with each other in their order.
    for (std::size_t root = size; root-- > 0;) {
        std::vector<HandId> path;
        if (std::exchange(seen[root], 1) == 0) {
            path.push_back(hand_id(root));
        }
        while (!path.empty()) {
            const auto row = relation.row(path.back());
            std::size_t left = untried[index(path.back())];
            while (left > 0 && (seen[left - 1] != 0 || row[left - 1] != Outcome::win)) {
                --left;
            }
            untried[index(path.back())] = left;
            if (left == 0) {
                finished.push_back(path.back());
                path.pop_back();
            } else {
                seen[left - 1] = 1;
                path.push_back(hand_id(left - 1));
            }
        }
    }
    std::reverse(finished.begin(), finished.end());
    return finished;
}

/// Keeps the hands that may still lie on a cycle. A hand that none of them beats drops out.
class CycleSearch {
public:
    explicit CycleSearch(const Relation& relation)
        : victims_(hand_sets(relation, Outcome::win)),
          left_(relation.size()),
          beaten_by_(relation.size()) {
        for (const HandId hand : relation.hands()) {
            const auto row = relation.row(hand);
            left_.insert(hand);
            beaten_by_[index(hand)] = ranges::count(row, Outcome::loss);
        }
        for (const HandId hand : relation.hands()) {
            if (is_left(hand) && beaten_by_[index(hand)] == 0) {
                drop(hand);
            }
        }
    }

    bool is_left(HandId hand) const { return left_.contains(hand); }

    void drop(HandId hand) {
        for (std::vector<HandId> dropping{hand}; !dropping.empty();) {
            const HandId dropped = dropping.back();
            dropping.pop_back();
            left_.erase(dropped);
            HandSet(left_).take_shared(victims_[index(dropped)], [&](HandId victim) {
                if (--beaten_by_[index(victim)] == 0) {
                    dropping.push_back(victim);
                }
            });
        }
    }

    /// A shortest cycle through `start`, if one has at most `longest` hands. Breadth first.
    std::vector<HandId> cycle_through(HandId start, std::size_t longest) const {
        HandSet unseen = left_;
        unseen.erase(start);
        std::vector<HandId> before(victims_.size());
        std::vector<HandId> frontier{start};
        for (std::size_t length = 2; length <= longest && !frontier.empty(); ++length) {
            std::vector<HandId> next;
            for (const HandId from : frontier) {
                unseen.take_shared(victims_[index(from)], [&](HandId to) {
                    before[index(to)] = from;
                    next.push_back(to);
                });
            }
            for (const HandId last : next) {
                if (victims_[index(last)].contains(start)) {
                    std::vector<HandId> cycle(length, last);
                    for (std::size_t place = length - 1; place > 0; --place) {
                        cycle[place - 1] = before[index(cycle[place])];
                    }
                    return cycle;
                }
            }
            frontier = std::move(next);
        }
        return {};
    }

private:
    std::vector<HandSet> victims_;
    HandSet left_;
    std::vector<std::ptrdiff_t> beaten_by_;  ///< By hand: how many of those left beat it.
};

}  // namespace

// Kosaraju's algorithm: one search along wins, and one along losses.
std::vector<std::vector<HandId>> cycle_groups(const Relation& relation) {
    const std::vector<HandId> finished = latest_finished_first(relation);
    HandSet ungrouped(relation.size());
    for (const HandId hand : finished) {
        ungrouped.insert(hand);
    }
    std::vector<std::vector<HandId>> groups;
    for (const HandId root : finished) {
        if (!ungrouped.contains(root)) {
            continue;
        }
        ungrouped.erase(root);
        std::vector<HandId> group{root};
        for (std::size_t next = 0; next < group.size(); ++next) {
            ungrouped.take_shared(HandSet(relation.row(group[next]), Outcome::loss),
                                  [&](HandId winner) { group.push_back(winner); });
        }
        ranges::sort(group);
        groups.push_back(std::move(group));
    }
    return groups;
}

std::vector<HandId> shortest_cycle(const Relation& relation, std::span<const HandId> hands) {
    if (hands.size() < shortest_possible_cycle) {
        return {};
    }
    // The search is over these hands alone, so that asking for each of many groups stays cheap.
    const Relation among = relation_among(relation, hands);
    CycleSearch search(among);
    std::vector<HandId> best;
    for (const HandId start : among.hands()) {
        if (best.size() != shortest_possible_cycle && search.is_left(start)) {
            auto cycle = search.cycle_through(start, best.empty() ? hands.size() : best.size() - 1);
            if (!cycle.empty()) {
                best = std::move(cycle);
            }
            search.drop(start);
        }
    }
    for (HandId& hand : best) {
        hand = hands[index(hand)];
    }
    return best;
}

std::uint64_t count_three_cycles(const Relation& relation) {
    // Each is counted at its last hand, so the sets hold only the hands before that one.
    const std::vector<HandSet> victims = hand_sets(relation, Outcome::win);
    std::uint64_t count = 0;
    for (const HandId last : relation.hands()) {
        const HandSet winners(relation.row(last).first(index(last)), Outcome::loss);
        for (const HandId victim : hands_before(last)) {
            if (relation.beats(last, victim)) {
                count += winners.count_shared(victims[index(victim)]);
            }
        }
    }
    return count;
}

Relation relation_among(const Relation& relation, std::span<const HandId> hands) {
    Relation among(hands.size());
    for (const HandId b : among.hands()) {
        for (const HandId a : hands_before(b)) {
            among.set(b, a, relation(hands[index(b)], hands[index(a)]));
        }
    }
    return among;
}

}  // namespace janken
