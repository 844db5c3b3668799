// What a user may ask of a chart's balancing, read from the text that they typed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/diag/message.hpp"
#include "janken/model/points.hpp"

namespace janken {

struct ChartOptions {
    std::vector<Points> levels;   ///< Empty for the chart's own.
    std::optional<Points> least;  ///< The share that every hand must have.
    bool per_hand = false;
};

/// Reads "1/2,1,2" and "1%". Throws a `Failure` for anything else.
ChartOptions read_chart_options(const std::optional<std::string>& levels,
                                const std::optional<std::string>& least, bool per_hand);

/// The first of the options that is given, if any is.
std::optional<Option> first_given(const ChartOptions& options);

/// "0.625", or "62.5%".
std::string chart_number(Points entry, bool as_percent);

}  // namespace janken
