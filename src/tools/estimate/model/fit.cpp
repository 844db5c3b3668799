#include "tools/estimate/model/fit.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace janken::estimate {
namespace {

constexpr int most_newton_steps = 100;

/// The log of the posterior at some strengths, with each counter at its own mode.
struct Expansion {
    std::vector<double> strengths;
    double value = 0;
    std::vector<double> gradient = std::vector<double>(strengths.size());
    /// The negated Hessian. The counters have dropped out of it by a Schur complement.
    Square<double> curvature{strengths.size()};
    double log_reliance = 0;  ///< The counters' part of the determinant.
};

double log_likelihood_of(const Evidence& evidence, double log_odds) {
    const double upsets = log_odds > 0 ? evidence.games - evidence.wins : evidence.wins;
    return -upsets * std::abs(log_odds) -
           evidence.games * std::log1p(std::exp(-std::abs(log_odds)));
}

Expansion expand(const std::vector<Meeting>& meetings, Spreads spreads,
                 std::vector<double> strengths) {
    Expansion at{std::move(strengths)};
    const double strength_precision = 1 / (spreads.strength * spreads.strength);
    const double counter_precision = 1 / (spreads.counter * spreads.counter);
    for (std::size_t hand = 0; hand < at.strengths.size(); ++hand) {
        at.value -= at.strengths[hand] * at.strengths[hand] * strength_precision / 2;
        at.gradient[hand] = -at.strengths[hand] * strength_precision;
        at.curvature(hand, hand) = strength_precision;
    }
    for (const auto& [a, b, evidence] : meetings) {
        const double gap = at.strengths[a] - at.strengths[b];
        const PairFit pair = fit_pair(evidence, gap, spreads.counter);
        const double counter = pair.log_odds - gap;
        const double weight = (1 - pair.reliance) * counter_precision;
        at.value +=
            log_likelihood_of(evidence, pair.log_odds) - counter * counter * counter_precision / 2;
        at.log_reliance += std::log(pair.reliance);
        at.gradient[a] += counter * counter_precision;
        at.gradient[b] -= counter * counter_precision;
        at.curvature(a, a) += weight;
        at.curvature(b, b) += weight;
        at.curvature(a, b) = at.curvature(b, a) = -weight;
    }
    return at;
}

}  // namespace

Evidence::Evidence(const Record& record)
    : games(record.games()),
      wins(record.wins + record.draws / 2),
      log_odds(std::log((wins + 0.5) / (games - wins + 0.5))),
      precision(games * logistic(log_odds) * logistic(-log_odds)) {}

PairFit fit_pair(const Evidence& evidence, double gap, double counter_spread) {
    const double prior = 1 / (counter_spread * counter_spread);
    PairFit fit{
        (evidence.precision * evidence.log_odds + prior * gap) / (evidence.precision + prior), 1};
    double step = evidence.games > 0 ? 1 : 0;
    for (int i = 0; i < most_newton_steps && std::abs(step) > 1e-4; ++i) {
        const double rate = logistic(fit.log_odds);
        const double curvature = evidence.games * rate * (1 - rate) + prior;
        step = (evidence.wins - evidence.games * rate - prior * (fit.log_odds - gap)) / curvature;
        // The curvature changes by at most a factor e over a step of 1, so such steps converge.
        fit = {fit.log_odds + std::clamp(step, -1.0, 1.0), prior / curvature};
    }
    return fit;
}

std::vector<Meeting> meetings_of(const Results& results) {
    std::vector<Meeting> meetings;
    for (std::size_t a = 0; a < results.size(); ++a) {
        for (std::size_t b = a + 1; b < results.size(); ++b) {
            if (results.records(a, b).games() > 0) {
                meetings.push_back({a, b, Evidence(results.records(a, b))});
            }
        }
    }
    return meetings;
}

Fit fit_strengths(const std::vector<Meeting>& meetings, Spreads spreads,
                  std::vector<double> start) {
    Expansion at = expand(meetings, spreads, std::move(start));
    for (int i = 0;; ++i) {
        Cholesky precision(std::move(at.curvature));
        const std::vector<double> step = precision.solve(at.gradient);
        const auto moved_by = [&](double length) {
            std::vector<double> moved = at.strengths;
            for (std::size_t hand = 0; hand < moved.size(); ++hand) {
                moved[hand] += length * step[hand];
            }
            return moved;
        };
        const double gain =
            std::inner_product(step.begin(), step.end(), at.gradient.begin(), 0.0) / 2;
        if (gain < 1e-4 || i == most_newton_steps) {
            const auto hands = static_cast<double>(step.size());
            const double log_volume = (at.log_reliance - precision.log_determinant()) / 2 -
                                      hands * std::log(spreads.strength);
            return {moved_by(1), std::move(precision), at.value + gain + log_volume};
        }
        const double rounding = 1e-12 * std::abs(at.value);
        Expansion next = expand(meetings, spreads, moved_by(1));
        for (int halvings = 1; halvings < 20 && next.value < at.value - rounding; ++halvings) {
            next = expand(meetings, spreads, moved_by(std::ldexp(1.0, -halvings)));
        }
        at = std::move(next);
    }
}

}  // namespace janken::estimate
