// A question offers only answers that work: each is first tried on the log.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tools/score/scores.hpp"

namespace janken::score {

/// The offers for a larger file are not tried, so that a question never takes long.
constexpr std::uint64_t largest_tried_log = std::uint64_t{16} << 20U;

/// Scores the log from its start with these options. Throws what scoring throws.
using Trial = std::function<RowCounts(const Options&)>;

/// The offers with which the log can be scored. One that leads to another question is combined
/// with each answer to that, and one that meets bad rows also skips them.
std::vector<Offer> working_offers(const std::vector<Offer>& offers, const Options& options,
                                  const Trial& trial);

}  // namespace janken::score
