// Every hand is played exactly when the kernel of the game's matrix holds a vector above zero. The
// cheap ways to tell come first.
#include "tools/solve/smallest_share.hpp"

#include <algorithm>
#include <array>

#include "janken/analysis/strength.hpp"
#include "tools/solve/kernel.hpp"
#include "tools/solve/widest.hpp"

namespace janken {
namespace {

double least_part(const std::vector<Integer>& weights) {
    const Integer& least = *std::min_element(weights.begin(), weights.end());
    return least.sign() > 0 ? quotient_value(least, sum_of(weights)) : 0;
}

}  // namespace

SmallestShare smallest_share(const Relation& relation) {
    constexpr std::size_t most_hands_for_simplex = 24;
    const std::uint64_t n = relation.size();
    SmallestShare found{.work = 1000 + 10 * n * n};
    if (is_balanced(relation)) {
        found.share = quotient_value(1, static_cast<std::int64_t>(n));
        return found;
    }
    if (!dominated_hands(relation).empty()) {
        return found;
    }
    const SkewMatrix game = gains_of(relation);
    found.work += (30 + n / 2) * n * n;
    const std::optional<Kernel> kernel = Kernel::of(game, no_progress);
    if (kernel && kernel->free().empty()) {
        return found;
    }
    if (kernel && kernel->free().size() == 1) {
        found.work += (150 + 3 * n) * n * n;
        const auto weights = kernel->vector_with(std::array<std::int64_t, 1>{1}, no_progress);
        found.share = weights ? least_part(*weights) : 0;
        return found;
    }
    std::optional<WholeMix> mix;
    if (n > most_hands_for_simplex) {
        found.work += (1000 + 15 * n) * n * n;
        mix = widest_by_guess(game, no_progress);
        found.is_largest = !mix;
    }
    if (!mix) {
        found.work += (400 + 10 * n) * n * n * n;
        mix = widest_by_simplex(game, no_progress);
    }
    found.share = least_part(mix->weights);
    return found;
}

}  // namespace janken
