// Balancing a chart with one buff or nerf for each hand, by Albert Julius Liu's method
// (ajul/zerosum). Each entry becomes g⁻¹(g(entry) + h[row] - h[column]).
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "tools/balance/search/entries.hpp"

namespace janken {

/// The function g.
enum class Link : std::uint8_t { logit, logarithm, identity };

/// The first link that fits the chart.
Link link_of(const Entries& chart);

/// The factor that leaves a hand as it is.
constexpr double neutral_factor(Link link) {
    return link == Link::identity ? 0 : 1;
}

struct Handicapped {
    Entries chart;                ///< Exactly balanced, and with sides its mean is `even`.
    std::vector<double> factors;  ///< By node: h for the identity, and otherwise its exponential.
};

/// Why there are no factors: these nodes stay ahead of the rest, unless an entry that is above 0
/// comes down to 0. There are none if the factors were only not found.
struct StayAhead {
    std::vector<std::size_t> nodes;
};

/// The new entries are multiples of `unit`, as the old ones and `even` must be.
std::variant<Handicapped, StayAhead> balance_per_hand(const Entries& chart, Points unit,
                                                      const Progress& progress);

}  // namespace janken
