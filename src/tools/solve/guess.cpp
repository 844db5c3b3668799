// Guesses the choices in play, by an interior-point method in floating point. Each choice has a
// weight x and a loss s = -Ax, and at an equilibrium every product xs is 0. Newton's method lowers
// all the products together, which leads to the middle of the set of equilibria, and so to every
// choice that any of them plays. One more unknown, which shrinks to 0, lets the method start from
// all ones (Ye, Todd and Mizuno's self-dual embedding).
#include "tools/solve/widest.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "tools/solve/shares.hpp"

namespace janken {
namespace {

using Reals = std::vector<double>;
using RealRows = std::vector<Reals>;

/// The matrix -A, scaled so that no entry is above 1, with a last row and column for the extra
/// unknown.
RealRows embedding_of(const SkewMatrix& game) {
    RealRows rows(game.size + 1, Reals(game.size + 1));
    double largest = 1;
    for (std::size_t a = 0; a < game.size; ++a) {
        for (std::size_t b = 0; b < game.size; ++b) {
            rows[a][b] = static_cast<double>(-game.at(a, b));
            largest = std::max(largest, rows[a][b]);
        }
    }
    for (std::size_t a = 0; a < game.size; ++a) {
        std::for_each(rows[a].begin(), rows[a].end(), [&](double& entry) { entry /= largest; });
        rows[a].back() = 1 - std::accumulate(rows[a].begin(), rows[a].end(), 0.0);
        rows.back()[a] = -rows[a].back();
    }
    return rows;
}

/// Solves linear equations by Gaussian elimination. Each row ends in its right-hand side.
Reals solve_reals(RealRows rows) {
    const std::size_t size = rows.size();
    for (std::size_t column = 0; column < size; ++column) {
        const auto top = rows.begin() + static_cast<std::ptrdiff_t>(column);
        std::iter_swap(top, std::max_element(top, rows.end(), [&](const Reals& a, const Reals& b) {
                           return std::abs(a[column]) < std::abs(b[column]);
                       }));
        const double* const pivot = top->data();
        for (auto below = top + 1; below != rows.end(); ++below) {
            double* const row = below->data();
            if (const double factor = row[column] / pivot[column]; factor != 0) {
                for (std::size_t i = column + 1; i <= size; ++i) {
                    row[i] -= factor * pivot[i];
                }
            }
        }
    }
    Reals solution(size);
    for (std::size_t i = size; i-- > 0;) {
        const double rest =
            std::inner_product(solution.begin(), solution.end(), rows[i].begin(), 0.0);
        solution[i] = (rows[i].back() - rest) / rows[i][i];
    }
    return solution;
}

struct InnerPoint {
    Reals weights;
    Reals losses;

    double mean_product() const {
        return std::inner_product(weights.begin(), weights.end(), losses.begin(), 0.0) /
               static_cast<double>(weights.size());
    }

    /// Whether each choice is plainly played or plainly loses.
    bool is_clear() const {
        return std::equal(weights.begin(), weights.end(), losses.begin(),
                          [](double x, double s) { return std::min(x, s) * 1e5 < std::max(x, s); });
    }
};

/// Takes a Newton step towards the point at which every product is `target`. The step is shortened
/// to keep every number above zero, and the fraction that was taken is returned.
double step_towards(InnerPoint& point, const RealRows& embedding, double target) {
    auto& [x, s] = point;
    RealRows rows = embedding;
    for (std::size_t i = 0; i < x.size(); ++i) {
        rows[i][i] = s[i] / x[i];
        rows[i].push_back(target / x[i] - s[i]);
    }
    const Reals dx = solve_reals(std::move(rows));
    Reals ds(x.size());
    double steepest = 1;
    for (std::size_t i = 0; i < x.size(); ++i) {
        ds[i] = (target - s[i] * dx[i]) / x[i] - s[i];
        if (!std::isfinite(ds[i])) {
            return 0;
        }
        steepest = std::max({steepest, -dx[i] / x[i] / 0.95, -ds[i] / s[i] / 0.95});
    }
    for (std::size_t i = 0; i < x.size(); ++i) {
        x[i] += dx[i] / steepest;
        s[i] += ds[i] / steepest;
    }
    return 1 / steepest;
}

}  // namespace

std::vector<double> guess_weights(const SkewMatrix& game, const Progress& progress) {
    constexpr std::size_t most_steps = 100;
    const RealRows embedding = embedding_of(game);
    InnerPoint point{Reals(game.size + 1, 1), Reals(game.size + 1, 1)};
    double gone = 1;
    for (std::size_t step = 0; step < most_steps && gone > 0 && !point.is_clear(); ++step) {
        progress("guessing the hands in play", step);
        // After a short step, aim nearer, which evens the products out.
        const double aim = std::max(0.02, (1 - gone) * (1 - gone));
        gone = step_towards(point, embedding, aim * point.mean_product());
    }
    Reals weights(game.size);
    for (std::size_t i = 0; i < game.size; ++i) {
        weights[i] = point.weights[i] > point.losses[i] ? point.weights[i] : 0;
    }
    return weights;
}

std::vector<double> approximate_shares(
    std::size_t size, const std::function<std::int64_t(std::size_t, std::size_t)>& gain) {
    Reals shares = guess_weights({size, gain}, no_progress);
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) {
        share = sum > 0 ? share / sum : 1 / static_cast<double>(size);
    }
    return shares;
}

}  // namespace janken
