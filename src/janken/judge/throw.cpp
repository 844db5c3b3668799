#include "janken/judge/throw.hpp"

#include <algorithm>
#include <stdexcept>

#include "janken/analysis/cycles.hpp"
#include "janken/text/ranges.hpp"

namespace janken {

std::vector<std::size_t> winners_of(const Judge& compiled, std::span<const HandId> thrown) {
    if (thrown.size() == 2) {
        const Outcome outcome = judge(compiled, thrown[0], thrown[1]);
        if (outcome == Outcome::draw) {
            return {};
        }
        return {outcome == Outcome::win ? 0U : 1U};
    }
    const Relation* relation = compiled.table.symmetric();
    if (relation == nullptr) {
        throw std::invalid_argument("a game with sides is for two players");
    }
    std::vector<HandId> hands(thrown.begin(), thrown.end());
    ranges::sort(hands);
    hands.erase(std::unique(hands.begin(), hands.end()), hands.end());
    const Relation among = relation_among(*relation, hands);

    // A group wins unless a hand outside it beats one of its own, and only earlier groups can.
    std::vector<HandId> earlier;
    std::vector<HandId> winning;
    for (const std::vector<HandId>& group : cycle_groups(among)) {
        const bool is_beaten = ranges::any_of(earlier, [&](HandId outsider) {
            return ranges::any_of(group,
                                  [&](HandId member) { return among.beats(outsider, member); });
        });
        for (const HandId member : group) {
            earlier.push_back(member);
            if (!is_beaten) {
                winning.push_back(hands[index(member)]);
            }
        }
    }
    ranges::sort(winning);

    std::vector<std::size_t> winners;
    for (std::size_t player = 0; player < thrown.size() && winning.size() < hands.size();
         ++player) {
        if (std::binary_search(winning.begin(), winning.end(), thrown[player])) {
            winners.push_back(player);
        }
    }
    return winners;
}

std::vector<HandId> different_hands(std::span<const HandId> thrown) {
    std::vector<HandId> hands;
    for (const HandId hand : thrown) {
        if (!ranges::contains(hands, hand)) {
            hands.push_back(hand);
        }
    }
    return hands;
}

}  // namespace janken
