// Sums up the sampled charts: rates, cycles and best play.
#include "tools/estimate/estimate.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <span>
#include <tuple>

#include "janken/text/ranges.hpp"
#include "tools/estimate/model/sampler.hpp"
#include "tools/solve/field.hpp"
#include "tools/solve/shares.hpp"

namespace janken::estimate {
namespace {

constexpr std::size_t charts_to_be_sure = chart_count * 9 / 10;

/// Reorders the values.
Ranged summary_of(std::span<double> values) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const auto tail = static_cast<std::ptrdiff_t>(values.size() / 20);
    const auto low = values.begin() + tail;
    const auto high = values.end() - 1 - tail;
    std::nth_element(values.begin(), low, values.end());
    std::nth_element(low + 1, high, values.end());
    return {sum / static_cast<double>(values.size()), *low, *high};
}

Ranged summary_of(Draws&& values) {
    return summary_of(std::span<double>(values));
}

/// Each hand's part of the field. They add up to 1.
std::vector<double> field_of(const Results& results, const std::optional<std::string>& against) {
    std::vector<double> weights(results.size());
    if (against) {
        for (const FieldEntry& entry : read_field(results.hands, *against)) {
            weights[index(entry.hand)] = to_double(entry.weight);
        }
    }
    for (std::size_t hand = 0; hand < weights.size() && !against; ++hand) {
        weights[hand] = results.record_of(hand).games();
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight /= sum;
    }
    return weights;
}

/// How many of the charts are solved. Solving one takes time that grows with the cube of its size.
std::size_t charts_to_solve(std::size_t hands) {
    constexpr std::size_t budget = 250'000'000;
    return std::clamp<std::size_t>(budget / (hands * hands * hands + 1), 100, chart_count);
}

/// What is kept of the sampled charts, once each pair's rates have been summed up.
struct Samples {
    std::vector<Draws> field_rates;         ///< By hand.
    Square<std::bitset<chart_count>> wins;  ///< The charts in which a beats b.
    /// Some of the charts, among the contenders: for each pair a < b, in order, a's gain on b.
    std::vector<std::vector<std::int32_t>> gains;
};

/// Fills in `estimate.rates`.
Samples sample_pairs(Estimate& estimate, Sampler& sampler, const std::vector<double>& field,
                     const Progress& progress) {
    const std::size_t size = estimate.results.size();
    const std::size_t contenders = estimate.contenders().size();
    Samples samples{std::vector<Draws>(size), {size}};
    samples.gains.resize(charts_to_solve(contenders));
    for (std::vector<std::int32_t>& chart : samples.gains) {
        chart.reserve(contenders * contenders / 2);
    }
    for (std::size_t a = 0; a < size; ++a) {
        progress("drawing charts", a);
        estimate.rates(a, a) = {0.5, 0.5, 0.5};
        for (double& rate : samples.field_rates[a]) {
            rate += field[a] / 2;
        }
        for (std::size_t b = a + 1; b < size; ++b) {
            Draws rates = sampler.rates(a, b, estimate.results.records(a, b));
            for (std::size_t chart = 0; chart < chart_count; ++chart) {
                samples.field_rates[a][chart] += field[b] * rates[chart];
                samples.field_rates[b][chart] += field[a] * (1 - rates[chart]);
                samples.wins(a, b)[chart] = rates[chart] > 0.5;
            }
            samples.wins(b, a) = ~samples.wins(a, b);
            const bool contend = estimate.standings[a].play && estimate.standings[b].play;
            for (std::size_t i = 0; contend && i < samples.gains.size(); ++i) {
                const double rate = rates[i * chart_count / samples.gains.size()];
                samples.gains[i].push_back(static_cast<std::int32_t>((rate - 0.5) * 1e9));
            }
            const Ranged rate = estimate.rates(a, b) = summary_of(rates);
            estimate.rates(b, a) = {1 - rate.value, 1 - rate.high, 1 - rate.low};
        }
    }
    return samples;
}

void keep_surest(std::vector<Cycle>& cycles) {
    ranges::sort(cycles, [](const Cycle& x, const Cycle& y) {
        return std::tie(y.chance, y.weakest, x.hands) < std::tie(x.chance, x.weakest, y.hands);
    });
    cycles.resize(std::min(cycles.size(), most_cycles));
}

void find_cycles(Estimate& estimate, const Square<std::bitset<chart_count>>& wins) {
    std::vector<std::vector<std::size_t>> beaten(wins.size);
    for (std::size_t i = 0; i < wins.cells.size(); ++i) {
        if (wins.cells[i].count() >= charts_to_be_sure) {
            beaten[i / wins.size].push_back(i % wins.size);
        }
    }
    const auto rate = [&](std::size_t a, std::size_t b) { return estimate.rates(a, b).value; };
    for (std::size_t a = 0; a < wins.size; ++a) {
        for (const std::size_t b : beaten[a]) {
            for (const std::size_t c : beaten[b]) {
                const std::size_t charts = a < b && a < c && rate(c, a) > 0.5
                                               ? (wins(a, b) & wins(b, c) & wins(c, a)).count()
                                               : 0;
                if (charts >= charts_to_be_sure) {
                    ++estimate.cycle_count;
                    estimate.cycles.push_back({{a, b, c},
                                               static_cast<double>(charts) / chart_count,
                                               std::min({rate(a, b), rate(b, c), rate(c, a)})});
                }
            }
        }
        if (estimate.cycles.size() > 2 * most_cycles) {
            keep_surest(estimate.cycles);
        }
    }
    keep_surest(estimate.cycles);
}

void find_best_play(Estimate& estimate, const std::vector<std::vector<std::int32_t>>& charts,
                    const Progress& progress) {
    const std::vector<std::size_t> hands = estimate.contenders();
    const std::size_t size = hands.size();
    std::vector<std::vector<double>> shares(size);
    for (const std::vector<std::int32_t>& gains : charts) {
        progress("solving the charts", shares[0].size());
        const auto above = [&](std::size_t a, std::size_t b) {
            return a == b ? 0 : gains[a * size - a * (a + 1) / 2 + b - a - 1];
        };
        const std::vector<double> solved = approximate_shares(
            size, [&](std::size_t a, std::size_t b) { return a < b ? above(a, b) : -above(b, a); });
        for (std::size_t i = 0; i < size; ++i) {
            shares[i].push_back(solved[i]);
        }
    }
    // The chart as it is printed, so that `analyze` finds the same shares in it.
    const std::vector<double> best = approximate_shares(size, [&](std::size_t a, std::size_t b) {
        return estimate.entry(hands[a], hands[b]) - 500;
    });
    for (std::size_t i = 0; i < size; ++i) {
        const Ranged range = summary_of(shares[i]);
        const auto unplayed = static_cast<double>(ranges::count(shares[i], 0.0));
        estimate.standings[hands[i]].play = {{best[i], range.low, range.high},
                                             1 - unplayed / static_cast<double>(charts.size())};
    }
}

Counters verdict_on(const Estimate& estimate, double odds_of_ranking) {
    constexpr double slight_spread = 0.2;  // Five points of win rate.
    if (estimate.cycle_count > 0 || odds_of_ranking < 1.0 / 9) {
        return Counters::present;
    }
    return estimate.counter_spread.high < slight_spread ? Counters::slight : Counters::unknown;
}

}  // namespace

std::vector<std::size_t> Estimate::ranking() const {
    std::vector<std::size_t> hands(standings.size());
    std::iota(hands.begin(), hands.end(), 0);
    // Rates that differ only by rounding errors are equal.
    const auto rate = [&](std::size_t hand) {
        return std::round(standings[hand].rate.value * 1e6);
    };
    ranges::stable_sort(hands, [&](std::size_t a, std::size_t b) { return rate(a) > rate(b); });
    return hands;
}

std::vector<std::size_t> Estimate::contenders() const {
    std::vector<std::size_t> hands;
    for (std::size_t hand = 0; hand < standings.size(); ++hand) {
        if (standings[hand].play) {
            hands.push_back(hand);
        }
    }
    return hands;
}

int Estimate::entry(std::size_t a, std::size_t b) const {
    return a <= b ? static_cast<int>(std::lround(rates(a, b).value * 1000)) : 1000 - entry(b, a);
}

Estimate estimate_from(Results results, const Options& options, const Progress& progress) {
    const std::size_t size = results.size();
    const std::vector<double> field = field_of(results, options.against);
    const std::vector<Meeting> meetings = meetings_of(results);
    Estimate estimate{std::move(results), options.min_games, options.against.has_value(), {size}};
    for (std::size_t hand = 0; hand < size; ++hand) {
        const Record record = estimate.results.record_of(hand);
        const bool contends = record.games() >= static_cast<double>(options.min_games);
        estimate.standings.push_back({record, {}, contends ? std::optional(Play{}) : std::nullopt});
    }

    const Posterior posterior = weigh_spreads(meetings, size, progress);
    Sampler sampler(meetings, posterior, options.seed);
    estimate.strength_spread = summary_of(sampler.spreads(&Spreads::strength)).value;
    estimate.counter_spread = summary_of(sampler.spreads(&Spreads::counter));
    Samples samples = sample_pairs(estimate, sampler, field, progress);
    for (std::size_t hand = 0; hand < size; ++hand) {
        estimate.standings[hand].rate = summary_of(samples.field_rates[hand]);
    }
    find_cycles(estimate, samples.wins);
    estimate.counters = verdict_on(estimate, posterior.odds_of_ranking);
    if (!estimate.contenders().empty()) {
        find_best_play(estimate, samples.gains, progress);
    }
    return estimate;
}

}  // namespace janken::estimate
