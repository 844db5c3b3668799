// Estimates in floating point of how near a chart is to having every hand played. That is so when
// each seat has a mix above 0 against which all the other seat's hands do equally well. The
// estimates only guide a search, which checks its answers exactly.
#pragma once

#include <cstdint>
#include <vector>

#include "tools/balance/search/entries.hpp"

namespace janken {

struct Nearness {
    double distance = 0;  ///< How far the shares fall short, and how far from level the mixes are.
    double smallest_share = 1;
    bool seems_met = true;   ///< The mixes that were found meet the goal.
    bool may_be_met = true;  ///< They do, or there are other level mixes, which may.
};

/// Rates the charts that differ from one chart in a single meeting.
class Neighbours {
public:
    /// `least` is the share that each hand should have. The work is added to `spent`.
    Neighbours(const Entries& chart, double least, std::uint64_t& spent);

    /// The chart with `change` added to the lead of this meeting.
    Nearness with(std::size_t row, std::size_t column, Points change);

private:
    std::size_t rows_;
    std::size_t columns_;
    bool has_sides_;
    double least_;
    std::uint64_t& spent_;
    double scale_ = 1;
    std::vector<double> leads_;  ///< Row by row, and scaled so that none passes 1.
    /// The inverse of the leads with a border of ones, and its transpose. The last column and row
    /// hold the two mixes. Both are empty if there is no inverse.
    std::vector<double> inverse_;
    std::vector<double> transposed_;

    void invert();
    void set_lead(std::size_t a, std::size_t b, double lead);
    void add_level_mix(Seat seat, Nearness& nearness) const;
};

}  // namespace janken
