// An estimate as a report for people, and as a chart for the other commands.
#pragma once

#include <string>

#include "io/palette.hpp"
#include "tools/estimate/estimate.hpp"

namespace janken {

std::string estimate_text(const estimate::Estimate& found, const Palette& palette = {},
                          std::size_t columns = 100);

/// A ruleset of the hands that have enough games. There must be two.
std::string estimate_yaml(const estimate::Estimate& found);

}  // namespace janken
