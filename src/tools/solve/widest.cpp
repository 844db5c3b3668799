#include "tools/solve/widest.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "tools/solve/kernel.hpp"
#include "tools/solve/simplex.hpp"

namespace janken {
namespace {

WholeMix mix_of(const SkewMatrix& game, std::vector<Integer> weights) {
    std::vector<Integer> returns = times(game, weights);
    return {std::move(weights), std::move(returns)};
}

/// The mix that has these weights for `some` choices, and none for the rest.
WholeMix mix_among(const SkewMatrix& game, const std::vector<std::size_t>& some,
                   const std::vector<Integer>& weights) {
    std::vector<Integer> all(game.size);
    for (std::size_t i = 0; i < some.size(); ++i) {
        all[some[i]] = weights[i];
    }
    return mix_of(game, std::move(all));
}

template <typename Test>
std::vector<std::size_t> choices_where(const SkewMatrix& game, Test test) {
    std::vector<std::size_t> choices;
    for (std::size_t choice = 0; choice < game.size; ++choice) {
        if (test(choice)) {
            choices.push_back(choice);
        }
    }
    return choices;
}

/// Checks that every choice is either played and breaks even, or is not played and loses.
bool is_widest_equilibrium(const WholeMix& mix) {
    return std::equal(mix.weights.begin(), mix.weights.end(), mix.returns.begin(),
                      [](const Integer& weight, const Integer& gain) {
                          return (weight.sign() > 0 && gain.sign() == 0) ||
                                 (weight.sign() == 0 && gain.sign() < 0);
                      });
}

/// Maximises the sum of x where (A + c)x <= 1, with a c that makes every entry positive.
WholeMix any_equilibrium(const SkewMatrix& game, const Progress& progress) {
    std::vector<Constraint> constraints(game.size, {.bound = 1});
    std::int64_t largest = 1;
    for (std::size_t a = 0; a < game.size; ++a) {
        for (std::size_t b = 0; b < game.size; ++b) {
            largest = std::max(largest, constraints[a].factors.emplace_back(game.at(a, b)));
        }
    }
    for (Constraint& constraint : constraints) {
        for (std::int64_t& factor : constraint.factors) {
            factor += largest + 1;
        }
    }
    return mix_of(game,
                  maximise(std::vector<int>(game.size, 1), constraints,
                           [&](std::size_t steps) { progress("finding the equilibrium", steps); }));
}

/// Maximises t where Ap <= 0, p - Ap >= t and the sum of p is at most 1. A choice that loses
/// against `known` is in no equilibrium, and needs no unknown.
WholeMix widen(const SkewMatrix& game, const WholeMix& known, const Progress& progress) {
    const std::vector<std::size_t> candidates =
        choices_where(game, [&](std::size_t i) { return known.returns[i].sign() == 0; });
    const std::size_t t = candidates.size();
    std::vector<Constraint> constraints{
        {.factors = std::vector<std::int64_t>(t + 1, 1), .bound = 1}};
    constraints[0].factors[t] = 0;
    std::size_t next = 0;
    for (std::size_t choice = 0; choice < game.size; ++choice) {
        Constraint constraint{.factors = std::vector<std::int64_t>(t + 1)};
        std::transform(candidates.begin(), candidates.end(), constraint.factors.begin(),
                       [&](std::size_t other) { return game.at(choice, other); });
        if (next < t && candidates[next] == choice) {
            constraints.push_back(constraint);
            constraint.factors[next++] = -1;
        }
        constraint.factors[t] = 1;
        constraints.push_back(std::move(constraint));
    }
    std::vector<int> objective(t);
    objective.push_back(1);
    return mix_among(game, candidates, maximise(objective, constraints, [&](std::size_t steps) {
                         progress("finding every hand that can be played", steps);
                     }));
}

/// Whether every entry off the diagonal is odd. The rank of such a matrix of odd size is one less
/// than its size, as it already is modulo 2.
bool is_odd_throughout(const SkewMatrix& game) {
    for (std::size_t a = 0; a < game.size; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (game.at(a, b) % 2 == 0) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<bool> has_one_equilibrium(const SkewMatrix& game, const Progress& progress) {
    // A skew-symmetric matrix has even rank.
    if (game.size % 2 == 0) {
        return false;
    }
    if (is_odd_throughout(game)) {
        return true;
    }
    const std::optional<Kernel> kernel = Kernel::of(game, progress);
    return kernel ? std::optional(kernel->free().size() == 1) : std::nullopt;
}

WholeMix widest_by_simplex(const SkewMatrix& game, const Progress& progress) {
    WholeMix mix = any_equilibrium(game, progress);
    if (!is_widest_equilibrium(mix)) {
        mix = widen(game, mix, progress);
    }
    if (!is_widest_equilibrium(mix)) {
        throw std::logic_error("the equilibrium that was found does not pass its check");
    }
    const auto played =
        choices_where(game, [&](std::size_t i) { return mix.weights[i].sign() > 0; });
    mix.unique = has_one_equilibrium(cut_down(game, played), progress);
    return mix;
}

std::optional<WholeMix> widest_by_guess(const SkewMatrix& game, const Progress& progress) {
    const std::vector<double> guess = guess_weights(game, progress);
    const auto played = choices_where(game, [&](std::size_t i) { return guess[i] > 0; });
    const SkewMatrix among = cut_down(game, played);
    const std::optional<Kernel> kernel = Kernel::of(among, progress);
    if (!kernel || kernel->free().empty()) {
        return std::nullopt;
    }
    // Where there are many equilibria, the guess also gives the weights that are free to choose,
    // rounded as coarsely as will do.
    const std::vector<std::size_t>& free = kernel->free();
    for (const double precision : {1.0, 1e2, 1e4, 1e8}) {
        std::vector<std::int64_t> values;
        for (const std::size_t place : free) {
            const double weight = guess[played[place]] / guess[played[free[0]]] * precision;
            values.push_back(std::llround(std::clamp(weight, 1.0, 1e15)));
        }
        const auto weights = kernel->vector_with(values, progress);
        if (!weights) {
            break;
        }
        if (WholeMix mix = mix_among(game, played, *weights); is_widest_equilibrium(mix)) {
            mix.unique = free.size() == 1;
            return mix;
        }
        if (free.size() == 1) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace janken
