// The columns of the hands, where no option names them. The manual states the rules.
#pragma once

#include <span>
#include <vector>

#include "tools/score/detect/columns.hpp"
#include "tools/score/detect/sample.hpp"

namespace janken::score {

/// `taken` are the columns that options name. Where the rules do not decide, throws a `Failure`
/// that names the candidates, and the option that would.
std::vector<std::size_t> guess_hands(const Heading& heading, std::span<const SampleRow> rounds,
                                     const std::vector<std::size_t>& taken, const Options& options,
                                     const Ruleset& ruleset);

}  // namespace janken::score
