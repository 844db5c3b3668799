// Charts drawn from the posterior. They come a pair of hands at a time, since a thousand whole
// charts of the largest game would fill a gigabyte.
//
// Charts come in twins, whose random numbers have opposite signs. That cancels most of the noise in
// a mean, and leaves hands that the results cannot tell apart exactly level.
#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "tools/estimate/model/spreads.hpp"

namespace janken::estimate {

constexpr std::size_t chart_count = 1000;

/// One number from each chart.
using Draws = std::array<double, chart_count>;

class Sampler {
public:
    /// `posterior` must outlive the sampler.
    Sampler(const std::vector<Meeting>& meetings, const Posterior& posterior, std::uint64_t seed);

    /// The win rates of a against b, given their record.
    Draws rates(std::size_t a, std::size_t b, const Record& record);

    /// One of the two spreads.
    Draws spreads(double Spreads::*which) const;

private:
    static constexpr std::size_t twin_count = chart_count / 2;

    double normal();

    std::mt19937_64 random_;
    std::array<const GridPoint*, twin_count> points_{};
    std::vector<std::array<double, twin_count>> offsets_;  ///< By hand: its strength less the mode.
};

}  // namespace janken::estimate
