#include "janken/text/ranges.hpp"
#include "tools/solve/game_report.hpp"
#include "tools/solve/integer.hpp"

namespace janken {

std::vector<HandValue> values_against(const Ruleset& ruleset, const Field& field) {
    Integer total_weight;
    std::vector<Integer> weights;
    for (const FieldEntry& entry : field) {
        total_weight += weights.emplace_back(entry.weight.millionths);
    }
    std::vector<Integer> sums(ruleset.hands.size());
    std::vector<HandId> hands = ruleset.matchups.hands_of(Seat::first);
    for (const HandId hand : hands) {
        for (std::size_t i = 0; i < field.size(); ++i) {
            const Cell cell = ruleset.matchups.cell(hand, field[i].hand);
            const Points gain =
                ruleset.scoring == Scoring::chart ? cell.points[0] : advantage(cell);
            sums[index(hand)].add_product(weights[i], gain.millionths);
        }
    }
    ranges::stable_sort(hands, [&](HandId a, HandId b) { return sums[index(b)] < sums[index(a)]; });
    const Integer divisor = total_weight * Points::scale;
    std::vector<HandValue> values;
    values.reserve(hands.size());
    for (const HandId hand : hands) {
        const Integer& sum = sums[index(hand)];
        values.push_back({hand, {quotient_text(sum, divisor), quotient_value(sum, divisor)}});
    }
    return values;
}

}  // namespace janken
