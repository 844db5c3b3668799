#include "tools/estimate/model/spreads.hpp"

#include <algorithm>
#include <array>

#include "janken/text/ranges.hpp"

namespace janken::estimate {
namespace {

constexpr std::size_t grid_size = 10;
constexpr double least_spread = 0.02;
constexpr double most_spread = 2.5;

/// One side of the grid: the logarithms of its first and last spread.
struct Axis {
    double from = std::log(least_spread);
    double to = std::log(most_spread);

    double step() const { return (to - from) / (grid_size - 1); }
    double spread(std::size_t i) const { return std::exp(from + step() * static_cast<double>(i)); }
};

/// The prior is half-normal with scale 1. This is its density for the logarithm of a spread.
double prior_density(double spread) {
    constexpr double at_zero = 0.7978845608028654;
    return at_zero * spread * std::exp(-spread * spread / 2);
}

/// A row for each spread of the counters.
std::vector<GridPoint> weigh_grid(const std::vector<Meeting>& meetings, Axis strength, Axis counter,
                                  std::size_t hands, const std::function<void()>& on_fit) {
    std::vector<GridPoint> points;
    for (std::size_t i = 0; i < grid_size * grid_size; ++i) {
        on_fit();
        const Spreads spreads{strength.spread(i % grid_size), counter.spread(i / grid_size)};
        const std::size_t neighbour = i % grid_size == 0 ? grid_size : 1;
        Fit fit =
            fit_strengths(meetings, spreads,
                          i == 0 ? std::vector<double>(hands) : points[i - neighbour].strengths);
        const double prior = prior_density(spreads.strength) * prior_density(spreads.counter);
        points.push_back({spreads, std::move(fit.strengths), fit.log_likelihood + std::log(prior)});
    }
    const double best = ranges::max_element(points, [](const GridPoint& a, const GridPoint& b) {
                            return a.weight < b.weight;
                        })->weight;
    double sum = 0;
    for (GridPoint& point : points) {
        point.weight = std::exp(point.weight - best);
        sum += point.weight;
    }
    for (GridPoint& point : points) {
        point.weight /= sum;
    }
    return points;
}

/// Cuts the axis down to where the weight is, and a step more at each end. Gives whether that is
/// worth another grid. `stride` is the distance in `points` between neighbours on this axis.
bool narrow(Axis& axis, const std::vector<GridPoint>& points, std::size_t stride) {
    constexpr double negligible = 1e-4;
    constexpr double finest_step = 0.03;
    std::size_t first = grid_size - 1;
    std::size_t last = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i].weight > negligible) {
            first = std::min(first, i / stride % grid_size);
            last = std::max(last, i / stride % grid_size);
        }
    }
    first -= first > 0 ? 1 : 0;
    last += last < grid_size - 1 ? 1 : 0;
    const double step = axis.step();
    axis = {axis.from + step * static_cast<double>(first),
            axis.from + step * static_cast<double>(last)};
    return step > finest_step && 3 * (last - first) <= 2 * (grid_size - 1);
}

}  // namespace

Posterior weigh_spreads(const std::vector<Meeting>& meetings, std::size_t hands,
                        const Progress& progress) {
    Axis strength;
    Axis counter;
    std::size_t fits = 0;
    while (true) {
        std::vector<GridPoint> points = weigh_grid(meetings, strength, counter, hands,
                                                   [&] { progress("fitting the model", fits++); });
        // The ratio of posterior to prior where there are no counters (Savage and Dickey).
        double odds = 0;
        for (std::size_t i = 0; i < grid_size && counter.from == Axis{}.from; ++i) {
            odds += points[i].weight / counter.step() / prior_density(least_spread);
        }
        const bool refines_strength = narrow(strength, points, 1);
        const bool refines_counter = narrow(counter, points, grid_size);
        if (!refines_strength && !refines_counter) {
            return {std::move(points), odds};
        }
    }
}

}  // namespace janken::estimate
