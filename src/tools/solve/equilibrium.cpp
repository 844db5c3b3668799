#include "tools/solve/equilibrium.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "janken/analysis/strength.hpp"
#include "janken/text/ranges.hpp"
#include "tools/solve/widest.hpp"

namespace janken {
namespace {

/// Up to this size the simplex is quick, and of several equilibria it finds one with short
/// fractions.
constexpr std::size_t largest_small_matrix = 48;

Fraction fraction_of(const Integer& numerator, const Integer& denominator) {
    return {quotient_text(numerator, denominator), quotient_value(numerator, denominator)};
}

/// The equilibrium of a balanced game. Every hand breaks even against equal shares, by definition.
WholeMix even_mix(const SkewMatrix& game, const Progress& progress) {
    return {std::vector<Integer>(game.size, 1), std::vector<Integer>(game.size),
            has_one_equilibrium(game, progress)};
}

std::optional<WholeMix> widest_mix(const SkewMatrix& game, std::size_t hands,
                                   const Progress& progress) {
    std::optional<WholeMix> mix;
    if (game.size > largest_small_matrix && hands <= most_guessed_hands) {
        mix = widest_by_guess(game, progress);
    }
    if (!mix && hands <= most_unguessed_hands) {
        mix = widest_by_simplex(game, progress);
    }
    return mix;
}

/// One player's part of a mix: the choices from `start` on, which stand for the hands `own`. The
/// game has `size` hands, and the mix's returns are counted in `unit`s.
Equilibrium equilibrium_of(const WholeMix& mix, std::size_t start, std::span<const HandId> own,
                           std::size_t size, Points unit) {
    const Integer total = sum_of(std::span(mix.weights).subspan(start, own.size()));
    Equilibrium found{std::vector<Fraction>(size), std::vector<Fraction>(size), {}, mix.unique};
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (mix.weights[start + i].sign() > 0) {
            found.shares[index(own[i])] = fraction_of(mix.weights[start + i], total);
        } else {
            found.returns[index(own[i])] =
                fraction_of(mix.returns[start + i] * unit.millionths, total * Points::scale);
            found.never_played.push_back(own[i]);
        }
    }
    ranges::sort(found.never_played);
    return found;
}

/// The first player's gains, indexed by position in each seat's hands. They are counted in the
/// largest unit that keeps them whole.
struct PayoffMatrix {
    const Matchups& matchups;
    const SeatHands& hands;
    Points unit{0};
    std::int64_t least = 0;  ///< The smallest gain, or 0 if none is negative.

    PayoffMatrix(const Matchups& table, const SeatHands& order) : matchups(table), hands(order) {
        for (const HandId first : hands[0]) {
            for (const HandId second : hands[1]) {
                const std::int64_t gain = advantage(matchups.cell(first, second)).millionths;
                unit.millionths = std::gcd(unit.millionths, gain);
                least = std::min(least, gain);
            }
        }
        unit = std::max(unit, Points{1});
        least /= unit.millionths;
    }

    Cell cell(std::size_t a, std::size_t b) const {
        return matchups.cell(hands[0][a], hands[1][b]);
    }

    std::int64_t operator()(std::size_t a, std::size_t b) const {
        return advantage(cell(a, b)).millionths / unit.millionths;
    }
};

std::optional<Solution> solve_without_sides(const Matchups& matchups, const SeatHands& order,
                                            const Progress& progress) {
    const std::size_t size = matchups.size();
    const bool balanced = is_balanced(matchups);
    if (!balanced && size > (matchups.has_numbers() ? most_guessed_hands : most_solved_hands)) {
        return std::nullopt;
    }
    const PayoffMatrix payoffs(matchups, order);
    const SkewMatrix game{size, payoffs};
    const std::optional<WholeMix> mix =
        balanced ? even_mix(game, progress) : widest_mix(game, size, progress);
    if (!mix) {
        return std::nullopt;
    }
    const Equilibrium both = equilibrium_of(*mix, 0, order[0], size, payoffs.unit);
    return Solution{.seats = {both, both}};
}

/// Symmetrises a game with sides (Gale, Kuhn and Tucker). Let B be the payoffs raised by c until
/// all are positive. The choices are the first side's hands, the second's, and one more:
///
///      0   B  -c     An equilibrium (x, y, t) of this has By <= ct <= B'x, and x and y of one
///     -B'  0   c     sum. So x and y are the sides' best play, and the hands that lose against
///      c  -c   0     it are the same in both games.
SkewMatrix without_sides(const PayoffMatrix& payoffs) {
    const std::size_t rows = payoffs.hands[0].size();
    const std::size_t last = rows + payoffs.hands[1].size();
    const auto above = [=, c = 1 - payoffs.least](std::size_t a, std::size_t b) -> std::int64_t {
        if (a == last) {
            return 0;
        }
        if (b == last) {
            return a < rows ? -c : c;
        }
        return a < rows && b >= rows ? payoffs(a, b - rows) + c : 0;
    };
    return {last + 1,
            [=](std::size_t a, std::size_t b) { return a < b ? above(a, b) : -above(b, a); }};
}

std::optional<Solution> solve_with_sides(const PayoffMatrix& payoffs, const Progress& progress) {
    const SkewMatrix game = without_sides(payoffs);
    const std::optional<WholeMix> mix = widest_mix(game, game.size - 1, progress);
    if (!mix) {
        return std::nullopt;
    }
    const auto& [firsts, seconds] = payoffs.hands;
    const auto x = std::span(mix->weights).first(firsts.size());
    const auto y = std::span(mix->weights).subspan(firsts.size(), seconds.size());
    std::array<Integer, 2> earned;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        for (std::size_t a = 0; a < x.size(); ++a) {
            Integer by_hand;
            for (std::size_t b = 0; b < y.size() && x[a].sign() > 0; ++b) {
                by_hand.add_product(y[b], payoffs.cell(a, b).points[seat].millionths);
            }
            earned[seat] += by_hand * x[a];
        }
    }
    Integer gained = earned[0];
    gained -= earned[1];
    const Integer total = sum_of(x) * sum_of(y) * Points::scale;
    const std::size_t size = payoffs.matchups.size();
    return Solution{
        .seats = {equilibrium_of(*mix, 0, firsts, size, payoffs.unit),
                  equilibrium_of(*mix, firsts.size(), seconds, size, payoffs.unit)},
        .value = fraction_of(gained, total),
        .points = std::array{fraction_of(earned[0], total), fraction_of(earned[1], total)}};
}

std::optional<Solution> solve_in_order(const Matchups& matchups, const SeatHands& order,
                                       const Progress& progress) {
    return matchups.seats().has_sides() ? solve_with_sides({matchups, order}, progress)
                                        : solve_without_sides(matchups, order, progress);
}

}  // namespace

std::optional<Solution> solve_game(const Matchups& matchups, const Progress& progress) {
    return solve_in_order(
        matchups, {matchups.hands_of(Seat::first), matchups.hands_of(Seat::second)}, progress);
}

std::optional<Solution> solve_game(const Ruleset& ruleset, const Progress& progress) {
    SeatHands order{ruleset.matchups.hands_of(Seat::first),
                    ruleset.matchups.hands_of(Seat::second)};
    for (std::vector<HandId>& hands : order) {
        ranges::sort(hands, [&](HandId a, HandId b) {
            return ruleset.hands[a].name < ruleset.hands[b].name;
        });
    }
    return solve_in_order(ruleset.matchups, order, progress);
}

}  // namespace janken
