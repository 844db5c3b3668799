// With A the matrix of results, a mix p is an equilibrium when no hand gains against it: Ap <= 0.
// If every hand is also either played or loses against p, then p plays every hand that any
// equilibrium does, and such a p always exists (Goldman and Tucker's theorem).
#include "tools/solve/equilibrium.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "janken/analysis/strength.hpp"
#include "tools/solve/simplex.hpp"
#include "tools/solve/uniqueness.hpp"

namespace janken {
namespace {

/// Both by hand, and in whole numbers: each is to be divided by the sum of the weights.
struct Mix {
    std::vector<mpz_class> weights;
    std::vector<mpz_class> returns;
};

Mix mix_of(const Relation& relation, std::vector<mpz_class> weights) {
    std::vector<mpz_class> returns(relation.size());
    for (const HandId b : relation.hands()) {
        for (const HandId a : relation.hands()) {
            if (relation.beats(a, b)) {
                returns[index(a)] += weights[index(b)];
                returns[index(b)] -= weights[index(a)];
            }
        }
    }
    return {std::move(weights), std::move(returns)};
}

/// The proof: every hand is played and breaks even, or is not played and loses.
bool is_widest_equilibrium(const Mix& mix) {
    return std::equal(mix.weights.begin(), mix.weights.end(), mix.returns.begin(),
                      [](const mpz_class& weight, const mpz_class& gain) {
                          return (weight > 0 && gain == 0) || (weight == 0 && gain < 0);
                      });
}

/// Maximises the sum of x where (A + 2)x <= 1. Adding 2 makes the value of the game positive.
Mix any_equilibrium(const Relation& relation, const Progress& progress) {
    std::vector<Constraint> constraints;
    for (const HandId hand : relation.hands()) {
        Constraint& constraint = constraints.emplace_back(Constraint{.bound = 1});
        for (const Outcome outcome : relation.row(hand)) {
            constraint.factors.push_back(static_cast<int>(outcome) + 2);
        }
    }
    return mix_of(relation,
                  maximise(std::vector<int>(relation.size(), 1), constraints,
                           [&](std::size_t steps) { progress("finding the equilibrium", steps); }));
}

/// Maximises t where Ap <= 0, p - Ap >= t and the sum of p is at most 1. A hand that loses against
/// `known` is in no equilibrium, and needs no unknown.
Mix widest_equilibrium(const Relation& relation, const Mix& known, const Progress& progress) {
    std::vector<HandId> candidates;
    for (const HandId hand : relation.hands()) {
        if (known.returns[index(hand)] == 0) {
            candidates.push_back(hand);
        }
    }
    const std::size_t t = candidates.size();
    std::vector<Constraint> constraints{{.factors = std::vector<int>(t + 1, 1), .bound = 1}};
    constraints[0].factors[t] = 0;
    std::size_t next = 0;
    for (const HandId hand : relation.hands()) {
        Constraint constraint{.factors = std::vector<int>(t + 1)};
        std::transform(candidates.begin(), candidates.end(), constraint.factors.begin(),
                       [&](HandId other) { return static_cast<int>(relation(hand, other)); });
        if (next < t && candidates[next] == hand) {
            constraints.push_back(constraint);
            constraint.factors[next++] = -1;
        }
        constraint.factors[t] = 1;
        constraints.push_back(std::move(constraint));
    }
    std::vector<int> objective(t);
    objective.push_back(1);
    const std::vector<mpz_class> solution = maximise(
        objective, constraints,
        [&](std::size_t steps) { progress("finding every hand that can be played", steps); });
    std::vector<mpz_class> weights(relation.size());
    for (std::size_t i = 0; i < t; ++i) {
        weights[index(candidates[i])] = solution[i];
    }
    return mix_of(relation, std::move(weights));
}

Mix solve(const Relation& relation, const Progress& progress) {
    Mix mix = any_equilibrium(relation, progress);
    if (!is_widest_equilibrium(mix)) {
        mix = widest_equilibrium(relation, mix, progress);
    }
    if (!is_widest_equilibrium(mix)) {
        throw std::logic_error("the equilibrium that was found does not pass its check");
    }
    return mix;
}

Fraction fraction_of(const mpz_class& numerator, const mpz_class& denominator) {
    mpq_class fraction(numerator, denominator);
    fraction.canonicalize();
    return {fraction.get_str(), fraction.get_d()};
}

}  // namespace

std::optional<Equilibrium> find_equilibrium(const Relation& relation, const Progress& progress) {
    const Progress tell = progress ? progress : [](std::string_view, std::size_t) {};
    const std::size_t size = relation.size();
    // To be balanced is to break even against the even mix, so that one needs no further check.
    const bool balanced = is_balanced(relation);
    if (!balanced && size > most_solved_hands) {
        return std::nullopt;
    }
    const Mix mix = balanced ? Mix{std::vector<mpz_class>(size, 1), std::vector<mpz_class>(size)}
                             : solve(relation, tell);
    const mpz_class total = std::accumulate(mix.weights.begin(), mix.weights.end(), mpz_class());
    Equilibrium equilibrium;
    std::vector<HandId> played;
    for (const HandId hand : relation.hands()) {
        equilibrium.shares.push_back(fraction_of(mix.weights[index(hand)], total));
        equilibrium.returns.push_back(fraction_of(mix.returns[index(hand)], total));
        (mix.weights[index(hand)] > 0 ? played : equilibrium.never_played).push_back(hand);
    }
    equilibrium.unique = is_unique(relation, played, tell);
    return equilibrium;
}

}  // namespace janken
