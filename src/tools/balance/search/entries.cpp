#include "tools/balance/search/entries.hpp"

#include <algorithm>
#include <numeric>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/text/ranges.hpp"
#include "tools/solve/equilibrium.hpp"
#include "tools/solve/simplex.hpp"

namespace janken {
namespace {

Relation results_of(const Entries& chart) {
    Relation results(chart.rows);
    for (const HandId b : results.hands()) {
        for (const HandId a : hands_before(b)) {
            results.set(a, b, result_of_lead(chart.lead(index(a), index(b))));
        }
    }
    return results;
}

/// The game of the chart, with a hand for each node.
Matchups matchups_of(const Entries& chart) {
    const std::size_t size = chart.nodes();
    std::vector<PointPair> points(size * size);
    std::vector<Outcome> results(size * size, Outcome::draw);
    for (std::size_t row = 0; row < chart.rows; ++row) {
        for (std::size_t column = 0; column < chart.columns; ++column) {
            const std::size_t cell = row * size + chart.column_node(column);
            points[cell] = {chart.at(row, column), chart.at(row, column) - chart.lead(row, column)};
            results[cell] = result_of_lead(chart.lead(row, column));
        }
    }
    const std::vector<HandId> all = HandRange{size}.list();
    const auto split = all.begin() + static_cast<std::ptrdiff_t>(chart.rows);
    Matchups game = chart.has_sides()
                        ? Matchups(Seats(size, {std::vector<HandId>(all.begin(), split),
                                                std::vector<HandId>(split, all.end())}),
                                   std::move(results))
                        : Matchups(results_of(chart));
    game.set_points(std::move(points));
    return game;
}

/// Whether the seat has a mix with no share below `least`, against which all the other seat's hands
/// do equally well. Where every hand is played, those mixes are its best plays.
bool has_level_mix(const Matchups& game, Seat seat, Points least, const Progress& progress) {
    const std::vector<HandId>& own = game.hands_of(seat);
    const std::vector<HandId>& opposed = game.hands_of(other(seat));
    std::vector<Constraint> constraints{{std::vector<std::int64_t>(own.size(), 1), 1}};
    for (std::size_t i = 0; i < own.size(); ++i) {
        constraints.push_back({std::vector<std::int64_t>(own.size(), least.millionths)});
        constraints.back().factors[i] -= Points::scale;
    }
    for (std::size_t i = 0; i < opposed.size(); ++i) {
        // No opponent does better than the next, all the way round.
        Constraint& ring = constraints.emplace_back();
        for (const HandId hand : own) {
            const auto gain = [&](std::size_t at) {
                return advantage(game.cell_for(seat, hand, opposed[at % opposed.size()]));
            };
            ring.factors.push_back((gain(i) - gain(i + 1)).millionths);
        }
    }
    const auto on_pivot = [&](std::size_t steps) { progress("raising the smallest share", steps); };
    return sum_of(maximise(std::vector<int>(own.size(), 1), constraints, on_pivot)).sign() > 0;
}

}  // namespace

Outcome result_of_lead(Points lead) {
    return static_cast<Outcome>(static_cast<int>(lead > Points{}) -
                                static_cast<int>(lead < Points{}));
}

std::optional<Points> mirror_sum(const Entries& chart) {
    if (chart.has_sides()) {
        return std::nullopt;
    }
    const Points sum = chart.at(0, 0) + chart.at(0, 0);
    for (std::size_t a = 0; a < chart.rows; ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            if (chart.at(a, b) + chart.at(b, a) != sum) {
                return std::nullopt;
            }
        }
    }
    return sum;
}

std::vector<std::int64_t> net_leads(const Entries& chart) {
    std::vector<std::int64_t> net(chart.nodes());
    for (std::size_t row = 0; row < chart.rows; ++row) {
        for (std::size_t column = chart.has_sides() ? 0 : row; column < chart.columns; ++column) {
            const std::int64_t lead = chart.lead(row, column).millionths;
            net[row] += lead;
            net[chart.column_node(column)] -= lead;
        }
    }
    return net;
}

bool is_balanced(const Entries& chart) {
    const std::vector<std::int64_t> net = net_leads(chart);
    for (std::size_t node = 0; node < net.size(); ++node) {
        if (net[node] != (node < chart.rows ? net.front() : net.back())) {
            return false;
        }
    }
    return true;
}

bool has_even_mean(const Entries& chart) {
    const std::vector<std::int64_t> net = net_leads(chart);
    return std::accumulate(net.begin(), net.begin() + static_cast<std::ptrdiff_t>(chart.rows),
                           Int128{0}) == 0;
}

bool is_cyclic(const Entries& chart) {
    return cycle_groups(results_of(chart)).size() == 1;
}

bool is_all_played(const Entries& chart, Points least, const Progress& progress) {
    const auto most_hands = static_cast<std::int64_t>(std::max(chart.rows, chart.columns));
    if (least.millionths * most_hands > Points::scale) {
        return false;
    }
    if (is_balanced(chart)) {
        return true;
    }
    const Matchups game = matchups_of(chart);
    const auto seats = game.seats().distinct();
    if (ranges::any_of(seats, [&](Seat seat) { return !dominated_hands(game, seat).empty(); })) {
        return false;
    }
    const std::optional<Solution> solution = solve_game(game, progress);
    if (!solution || !solution->seats[0].never_played.empty() ||
        !solution->seats[1].never_played.empty()) {
        return false;
    }
    return least == Points{} || ranges::all_of(seats, [&](Seat seat) {
               constexpr double rounding = 1e-12;
               const Equilibrium& found = solution->seats[index(seat)];
               double margin = 1;
               for (const HandId hand : game.hands_of(seat)) {
                   margin = std::min(margin, found.shares[index(hand)].value - to_double(least));
               }
               const bool is_surely_short = margin < -rounding && found.unique == true;
               return margin > rounding ||
                      (!is_surely_short && has_level_mix(game, seat, least, progress));
           });
}

}  // namespace janken
