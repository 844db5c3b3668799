// Charts, by cells and per hand, against references that share no code with the searches.
#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include <gtest/gtest.h>

#include "janken/text/ranges.hpp"
#include "support/games.hpp"
#include "tools/balance/plain_chart.hpp"
#include "tools/balance/search/per_hand.hpp"

namespace janken::test {
namespace {

Points tenths(std::int64_t count) {
    return {count * Points::scale / 10};
}

enum class Shape { sides, mirrored, free };

Entries random_chart(Shape shape, std::size_t rows, std::size_t columns,
                     const std::vector<Points>& levels, std::mt19937& random) {
    Entries chart{rows, columns};
    for (std::size_t cell = 0; cell < rows * columns; ++cell) {
        chart.cells.push_back(levels[random() % levels.size()]);
    }
    const Points sum = levels.front() + levels.back();
    for (std::size_t a = 0; a < rows && shape == Shape::mirrored; ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            chart.at(a, b) = a == b ? Points{sum.millionths / 2} : sum - chart.at(b, a);
        }
    }
    chart.even = shape == Shape::sides ? std::optional(levels[levels.size() / 2]) : std::nullopt;
    return chart;
}

/// What the row gains on the column, in tenths.
std::int64_t gain_in(const Entries& chart, std::size_t a, std::size_t b) {
    return (chart.at(a, b) - (chart.even ? *chart.even : chart.at(b, a))).millionths / 100'000;
}

bool has_equal_sums(const Entries& chart) {
    std::vector<std::int64_t> rows(chart.rows);
    std::vector<std::int64_t> columns(chart.columns);
    for (std::size_t a = 0; a < chart.rows; ++a) {
        for (std::size_t b = 0; b < chart.columns; ++b) {
            const Points gain = chart.at(a, b) - (chart.even ? Points{} : chart.at(b, a));
            rows[a] += gain.millionths;
            columns[b] += gain.millionths;
        }
    }
    return rows == std::vector(chart.rows, rows[0]) &&
           columns == std::vector(chart.columns, columns[0]);
}

/// Whether some mix of up to three hands, with each share above 0 and at least `percent`, makes
/// all the opponents do equally well. The mix is at right angles to the differences between their
/// gains, so it is their cross product, unless they lie on one line.
bool has_equaliser(std::size_t own, std::size_t opposed, std::int64_t percent,
                   const std::function<std::int64_t(std::size_t, std::size_t)>& gain) {
    using Vector = std::array<std::int64_t, 3>;
    std::vector<Vector> normals;
    for (std::size_t b = 1; b < opposed; ++b) {
        normals.push_back({gain(0, b) - gain(0, 0), gain(1, b) - gain(1, 0),
                           own == 3 ? gain(2, b) - gain(2, 0) : 0});
    }
    normals.push_back({0, 0, own == 3 ? 0 : 1});
    for (const Vector& u : normals) {
        for (const Vector& v : normals) {
            const Vector mix{u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2],
                             u[0] * v[1] - u[1] * v[0]};
            if (mix == Vector{}) {
                continue;
            }
            const std::int64_t total = mix[0] + mix[1] + mix[2];
            return ranges::all_of(normals,
                                  [&](const Vector& w) {
                                      return w[0] * mix[0] + w[1] * mix[1] + w[2] * mix[2] == 0;
                                  }) &&
                   ranges::all_of(std::span(mix).first(own), [&](std::int64_t share) {
                       return share * total > 0 && 100 * share * total >= percent * total * total;
                   });
        }
    }
    // One equation is left. It holds somewhere if the corners of the allowed mixes straddle it.
    return own == 2 || ranges::all_of(normals, [&](const Vector& w) {
               const auto [low, high] = std::minmax({w[0], w[1], w[2]});
               const std::int64_t floor = percent * (w[0] + w[1] + w[2]);
               const std::int64_t rest = 100 - 3 * percent;
               return percent == 0 ? w == Vector{} || (low < 0 && high > 0)
                                   : floor + rest * low <= 0 && floor + rest * high >= 0;
           });
}

bool plays_all(const Entries& chart, std::int64_t percent) {
    return has_equaliser(chart.rows, chart.columns, percent,
                         [&](std::size_t a, std::size_t b) { return gain_in(chart, a, b); }) &&
           has_equaliser(chart.columns, chart.rows, percent,
                         [&](std::size_t b, std::size_t a) { return gain_in(chart, a, b); });
}

std::size_t level_of(Points entry, const std::vector<Points>& levels) {
    return static_cast<std::size_t>(ranges::find(levels, entry) - levels.begin());
}

struct BruteForce {
    Shape shape;
    const std::vector<Points>& levels;
    std::function<bool(const Entries&)> meets;

    bool has_answer_at(Entries& chart, std::size_t cell, std::size_t steps) const {
        if (steps == 0 || cell == chart.cells.size()) {
            return steps == 0 && meets(chart);
        }
        const std::size_t a = cell / chart.columns;
        const std::size_t b = cell % chart.columns;
        const Entries before = chart;
        const std::size_t own = level_of(chart.cells[cell], levels);
        if (own == levels.size() || (shape == Shape::mirrored && a >= b)) {
            return has_answer_at(chart, cell + 1, steps);
        }
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const std::size_t cost = std::max(level, own) - std::min(level, own);
            chart.cells[cell] = levels[level];
            if (shape == Shape::mirrored) {
                chart.at(b, a) = levels.front() + levels.back() - levels[level];
            }
            if (cost <= steps && has_answer_at(chart, cell + 1, steps - cost)) {
                return true;
            }
        }
        chart = before;
        return false;
    }

    std::optional<std::size_t> fewest_steps(Entries chart) const {
        for (std::size_t steps = 0; steps < levels.size() * chart.cells.size(); ++steps) {
            if (has_answer_at(chart, 0, steps)) {
                return steps;
            }
        }
        return std::nullopt;
    }

    void expect_same(const Entries& chart, const ChartResult& found) const {
        EXPECT_TRUE(found.proved);
        ASSERT_EQ(found.chart ? std::optional(found.steps) : std::nullopt, fewest_steps(chart));
        if (!found.chart) {
            return;
        }
        EXPECT_TRUE(meets(*found.chart));
        std::size_t steps = 0;
        for (std::size_t cell = 0; cell < chart.cells.size(); ++cell) {
            const std::size_t from = level_of(chart.cells[cell], levels);
            const std::size_t to = level_of(found.chart->cells[cell], levels);
            steps += std::max(from, to) - std::min(from, to);
        }
        EXPECT_EQ(steps, found.steps * (shape == Shape::mirrored ? 2 : 1));
    }
};

ChartPuzzle free_puzzle(const Entries& chart, const std::vector<Points>& levels) {
    return chart_puzzle(chart, levels, std::vector<Freedom>(chart.cells.size()));
}

const std::vector<Points> multipliers{tenths(5), tenths(10), tenths(20)};
const std::vector<Points> rates{tenths(2), tenths(4), tenths(5), tenths(6), tenths(8)};

/// Seeded small charts of every shape. Some have an entry of 0, which is no level.
void for_each_small_chart(
    std::size_t most_hands,
    const std::function<void(Shape, const Entries&, const std::vector<Points>&)>& visit) {
    std::mt19937 random(7);
    for (std::size_t round = 0; round < 12; ++round) {
        for (const auto& [shape, rows, columns] :
             {std::tuple<Shape, std::size_t, std::size_t>{Shape::sides, 3, 3},
              {Shape::sides, 2, 3},
              {Shape::sides, 2, 2},
              {Shape::free, 3, 3},
              {Shape::free, 2, 2},
              {Shape::mirrored, 3, 3},
              {Shape::mirrored, most_hands, most_hands}}) {
            const std::vector<Points>& levels = shape == Shape::mirrored ? rates : multipliers;
            Entries chart = random_chart(shape, rows, columns, levels, random);
            if (shape != Shape::mirrored && round % 3 == 0) {
                chart.cells[1] = {};
            }
            SCOPED_TRACE(testing::Message() << round << ": " << rows << " by " << columns);
            visit(shape, chart, levels);
        }
    }
}

TEST(ChartByCells, SmallChartsAreBalancedInTheFewestSteps) {
    for_each_small_chart(4, [](Shape shape, const Entries& chart, const auto& levels) {
        Dice dice(1);
        BruteForce{shape, levels, has_equal_sums}.expect_same(
            chart, nearest_balanced_chart(free_puzzle(chart, levels), dice, no_progress));
    });
}

TEST(ChartByCells, SmallChartsAreAllPlayedInTheFewestSteps) {
    for (const std::int64_t percent : {0, 25}) {
        for_each_small_chart(2, [&](Shape shape, const Entries& chart, const auto& levels) {
            Dice dice(1);
            const auto meets = [&](const Entries& tried) { return plays_all(tried, percent); };
            const Points least{percent * Points::scale / 100};
            EXPECT_EQ(is_all_played(chart, least), meets(chart));
            BruteForce{shape, levels, meets}.expect_same(
                chart,
                nearest_all_played_chart(free_puzzle(chart, levels), least, dice, no_progress));
        });
    }
}

TEST(ChartByCells, ASearchThatRunsOutSaysSoAndStillAnswers) {
    const ChartPuzzle puzzle = free_puzzle(plain_chart(builtin("pokemon")).entries, multipliers);
    Dice dice(0);
    const ChartResult balanced = nearest_balanced_chart(puzzle, dice, no_progress, 20'000'000);
    EXPECT_TRUE(has_equal_sums(balanced.chart.value()));
    EXPECT_GE(balanced.steps, 29);  // The optimum, by integer programming.
    EXPECT_FALSE(balanced.proved);
    const ChartResult played = nearest_all_played_chart(puzzle, {}, dice, no_progress, 20'000'000);
    EXPECT_LT(played.steps, 15);
    EXPECT_FALSE(played.proved);
}

/// The entry that two factors should give.
double handicapped(const Entries& chart, Link link, double entry, double row, double column) {
    if (link == Link::identity) {
        return entry + row - column;
    }
    const double whole = chart.even ? 1 : 2 * to_double(chart.at(0, 0));
    return link == Link::logarithm ? entry * row / column
                                   : whole / (1 + (whole - entry) / entry * column / row);
}

TEST(ChartPerHand, TheFactorsGiveTheEntriesAndEverySumIsExact) {
    const std::vector<Points> payoffs{tenths(-30), tenths(-1), tenths(0), tenths(12), tenths(30)};
    std::mt19937 random(3);
    for (const auto& [shape, levels, link] : {std::tuple(Shape::mirrored, rates, Link::logit),
                                              {Shape::sides, rates, Link::logit},
                                              {Shape::sides, multipliers, Link::logarithm},
                                              {Shape::free, multipliers, Link::logarithm},
                                              {Shape::mirrored, payoffs, Link::identity},
                                              {Shape::free, payoffs, Link::identity},
                                              {Shape::sides, payoffs, Link::identity}}) {
        for (const std::size_t rows : {2U, 5U, 8U, 40U}) {
            const std::size_t columns = shape == Shape::sides ? rows + rows % 2 : rows;
            const Entries chart = random_chart(shape, rows, columns, levels, random);
            ASSERT_EQ(link_of(chart), link);
            const auto [found, factors] =
                std::get<Handicapped>(balance_per_hand(chart, Points{1000}, no_progress));
            EXPECT_TRUE(has_equal_sums(found));
            const Points total = std::accumulate(found.cells.begin(), found.cells.end(), Points{});
            EXPECT_TRUE(!chart.even ||
                        total.millionths == chart.even->millionths * std::ssize(found.cells));
            double mean = 0;
            for (std::size_t b = 0; b < columns; ++b) {
                const double factor = factors[chart.column_node(b)];
                mean += link == Link::identity ? factor : std::log(factor);
                for (std::size_t a = 0; a < rows; ++a) {
                    EXPECT_NEAR(
                        to_double(found.at(a, b)),
                        handicapped(chart, link, to_double(chart.at(a, b)), factors[a], factor),
                        0.001);
                }
            }
            EXPECT_NEAR(mean, 0, 1e-9);
        }
    }
}

}  // namespace
}  // namespace janken::test
