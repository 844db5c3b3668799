#include "tools/estimate/model/sampler.hpp"

#include <optional>

namespace janken::estimate {

Sampler::Sampler(const std::vector<Meeting>& meetings, const Posterior& posterior,
                 std::uint64_t seed)
    : random_(seed), offsets_(posterior.points[0].strengths.size()) {
    // Each point of the grid gets its share of the twins, with no chance in it.
    std::size_t twin = 0;
    double passed = 0;
    for (const GridPoint& point : posterior.points) {
        passed += point.weight * twin_count;
        std::optional<Fit> fit;
        for (; twin < twin_count && static_cast<double>(twin) + 0.5 < passed; ++twin) {
            if (!fit) {
                fit = fit_strengths(meetings, point.spreads, point.strengths);
            }
            std::vector<double> normals(offsets_.size());
            for (double& value : normals) {
                value = normal();
            }
            const std::vector<double> offsets = fit->precision.correlate(std::move(normals));
            for (std::size_t hand = 0; hand < offsets.size(); ++hand) {
                offsets_[hand][twin] = offsets[hand];
            }
            points_[twin] = &point;
        }
    }
}

Draws Sampler::rates(std::size_t a, std::size_t b, const Record& record) {
    const Evidence evidence(record);
    Draws drawn{};
    PairFit pair{};
    double deviation = 0;
    for (std::size_t twin = 0; twin < twin_count; ++twin) {
        if (const GridPoint* const point = points_[twin]; twin == 0 || point != points_[twin - 1]) {
            pair = fit_pair(evidence, point->strengths[a] - point->strengths[b],
                            point->spreads.counter);
            deviation = point->spreads.counter * std::sqrt(pair.reliance);
        }
        const double offset =
            pair.reliance * (offsets_[a][twin] - offsets_[b][twin]) + deviation * normal();
        drawn[twin] = logistic(pair.log_odds + offset);
        drawn[twin_count + twin] = logistic(pair.log_odds - offset);
    }
    return drawn;
}

Draws Sampler::spreads(double Spreads::*which) const {
    Draws drawn{};
    for (std::size_t chart = 0; chart < chart_count; ++chart) {
        drawn[chart] = points_[chart % twin_count]->spreads.*which;
    }
    return drawn;
}

/// Marsaglia's polar method. The standard's own distribution differs between libraries, and a seed
/// must give the same report everywhere.
double Sampler::normal() {
    while (true) {
        const std::uint64_t bits = random_();
        const double x = static_cast<std::int32_t>(bits) * 0x1p-31;
        const double y = static_cast<std::int32_t>(bits >> 32U) * 0x1p-31;
        if (const double square = x * x + y * y; square > 0 && square < 1) {
            return x * std::sqrt(-2 * std::log(square) / square);
        }
    }
}

}  // namespace janken::estimate
