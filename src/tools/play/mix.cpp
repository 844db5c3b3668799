#include "tools/play/mix.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "janken/analysis/strength.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {
namespace {

Mix mix_of(const Equilibrium& equilibrium) {
    Mix mix;
    for (const Fraction& share : equilibrium.shares) {
        mix.weights.push_back(static_cast<std::uint64_t>(std::ldexp(share.value, 32)));
    }
    return mix;
}

/// Fictitious play: keep adding the best reply to the mix so far. The work is the same for every
/// size of game, so a larger one gets a rougher estimate.
Mix estimated_mix(const Relation& relation) {
    constexpr std::size_t work = 200'000'000;
    const std::size_t steps = work / relation.size();
    Mix mix{.weights = std::vector<std::uint64_t>(relation.size())};
    std::vector<std::int32_t> nets(relation.size());
    std::int32_t best = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        const auto reply =
            static_cast<std::size_t>(std::find(nets.begin(), nets.end(), best) - nets.begin());
        ++mix.weights[reply];
        const std::span<const Outcome> row = relation.row(hand_id(reply));
        best = 0;  // A mix nets nothing against itself, so some hand nets at least that.
        for (std::size_t hand = 0; hand < nets.size(); ++hand) {
            nets[hand] -= static_cast<std::int32_t>(row[hand]);
            best = std::max(best, nets[hand]);
        }
    }
    mix.weakness = static_cast<double>(best) / static_cast<double>(steps);
    return mix;
}

}  // namespace

Mix uniform_mix(std::size_t hands) {
    return {.weights = std::vector<std::uint64_t>(hands, 1)};
}

Mix safe_mix(const Relation& relation) {
    static_assert(most_hands_solved_in_play <= most_solved_hands);
    if (is_balanced(relation)) {
        return uniform_mix(relation.size());
    }
    return relation.size() <= most_hands_solved_in_play ? mix_of(find_equilibrium(relation).value())
                                                        : estimated_mix(relation);
}

HandId draw_hand(const Mix& mix, std::mt19937_64& random) {
    // The total is at most 2^32, so the remainder's bias is below one part in 2^32.
    std::uint64_t lot = random() % std::reduce(mix.weights.begin(), mix.weights.end());
    std::size_t hand = 0;
    while (lot >= mix.weights[hand]) {
        lot -= mix.weights[hand++];
    }
    return hand_id(hand);
}

}  // namespace janken
