#include "janken/analysis/reversals.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Hands, the strongest first. The wins that go against a ranking are the ones to turn round.
using Ranking = std::vector<HandId>;

/// Dynamic programming over the subsets of hands that may head the ranking.
Ranking best_ranking(const Relation& group) {
    // One reversal outweighs all the tie-breaks, which count the reversed wins of earlier hands.
    constexpr int reversal_cost = static_cast<int>(pair_count(most_exactly_ranked)) + 1;
    std::vector<unsigned> victims(group.size());
    for (const HandId a : group.hands()) {
        for (const HandId b : group.hands()) {
            victims[index(a)] |= (group.beats(a, b) ? 1U : 0U) << index(b);
        }
    }
    const unsigned everyone = (1U << group.size()) - 1;
    std::vector<int> cost(everyone + 1, std::numeric_limits<int>::max());
    std::vector<HandId> last(everyone + 1);
    cost[0] = 0;
    for (unsigned head = 1; head <= everyone; ++head) {
        for (unsigned rest = head; rest != 0; rest &= rest - 1) {
            const auto hand = static_cast<std::size_t>(std::countr_zero(rest));
            const unsigned upset = victims[hand] & head;
            const int total = cost[head ^ (1U << hand)] + reversal_cost * std::popcount(upset) +
                              std::popcount(upset >> hand);
            if (total < cost[head]) {
                cost[head] = total;
                last[head] = hand_id(hand);
            }
        }
    }
    Ranking ranking;
    for (unsigned head = everyone; head != 0; head ^= 1U << index(last[head])) {
        ranking.insert(ranking.begin(), last[head]);
    }
    return ranking;
}

/// The heuristic of Eades, Lin and Smyth. Of the hands that are left, one without wins goes last;
/// otherwise one without losses goes first, or else the one with the best record.
Ranking greedy_ranking(const Relation& group) {
    std::vector<HandRecord> records = hand_records(group);
    const auto urgency = [&](HandId hand) {
        const HandRecord& record = records[index(hand)];
        return record.wins == 0 || record.losses == 0 ? 2 * group.size()
                                                      : group.size() + record.wins - record.losses;
    };
    Ranking ranking(group.size());
    auto front = ranking.begin();
    auto back = ranking.end();
    for (std::vector<HandId> left = group.hands().list(); !left.empty();) {
        const auto next =
            ranges::max_element(left, [&](HandId a, HandId b) { return urgency(a) < urgency(b); });
        const auto row = group.row(*next);
        *(records[index(*next)].wins == 0 ? --back : front++) = *next;
        left.erase(next);
        for (const HandId hand : left) {
            records[index(hand)].losses -= row[index(hand)] == Outcome::win ? 1U : 0U;
            records[index(hand)].wins -= row[index(hand)] == Outcome::loss ? 1U : 0U;
        }
    }
    return ranking;
}

/// Moves a hand to the place where the fewest of its results go against the ranking. Returns
/// whether that is an improvement.
bool move_to_best_place(const Relation& group, HandId hand, Ranking& ranking) {
    const auto old_place = ranking.erase(ranges::find(ranking, hand));
    const auto row = group.row(hand);
    auto best_place = ranking.begin();
    int upsets = 0;  // Counted from those that the hand has in first place.
    int fewest = 0;
    int before = 0;
    for (auto place = ranking.begin(); place != ranking.end();) {
        upsets += static_cast<int>(row[index(*place++)]);
        before = place == old_place ? upsets : before;
        if (upsets < fewest) {
            fewest = upsets;
            best_place = place;
        }
    }
    ranking.insert(fewest < before ? best_place : old_place, hand);
    return fewest < before;
}

Ranking good_ranking(const Relation& group) {
    constexpr std::size_t most_passes = 8;
    Ranking ranking = greedy_ranking(group);
    bool has_improved = true;
    for (std::size_t pass = 0; pass < most_passes && std::exchange(has_improved, false); ++pass) {
        for (const HandId hand : group.hands()) {
            has_improved = move_to_best_place(group, hand, ranking) || has_improved;
        }
    }
    return ranking;
}

}  // namespace

Reversals fewest_reversals(const Relation& relation) {
    Reversals found;
    for (const std::vector<HandId>& hands : cycle_groups(relation)) {
        const Relation group = relation_among(relation, hands);
        const bool is_small = hands.size() <= most_exactly_ranked;
        const Ranking ranking = is_small ? best_ranking(group) : good_ranking(group);
        const std::size_t before = found.wins.size();
        for (auto lower = ranking.begin(); lower != ranking.end(); ++lower) {
            for (auto higher = ranking.begin(); higher != lower; ++higher) {
                if (group.beats(*lower, *higher)) {
                    found.wins.emplace_back(hands[index(*lower)], hands[index(*higher)]);
                }
            }
        }
        found.is_fewest = found.is_fewest && (is_small || found.wins.size() == before + 1);
    }
    return found;
}

}  // namespace janken
