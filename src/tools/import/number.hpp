// Numbers as tables have them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "janken/model/points.hpp"

namespace janken::importer {

struct Number {
    double value = 0;  ///< The number for comparing, which takes any size and precision.
    Points points;     ///< The number for a chart.
    bool is_percent = false;
    bool is_rounded = false;
    bool is_too_large = false;  ///< It does not fit `points`.
};

/// "-1", "0,5", "62%", "½" or "2x". Nothing for "1,000", which has two meanings.
std::optional<Number> read_number(std::string_view text);

/// The first hand's number and the second's.
using Scores = std::array<Number, 2>;

/// "6-4" or "6:4".
std::optional<Scores> read_scores(std::string_view text);

/// The number that lies as far on the other side of `even`.
Number mirrored(Number number, const Number& even);

/// "0.62", or "62%".
std::string number_text(Points points, bool as_percent);

}  // namespace janken::importer
