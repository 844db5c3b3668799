// How the report of `analyze` words fractions and averages.
#pragma once

#include <optional>
#include <string>

#include "janken/model/ruleset.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {

/// Whether a reader can take the fraction in at a glance, as "13/66" or "1/4095".
bool is_short(const Fraction& fraction);

/// "1/7", or if that is long, "about 0.1428".
std::string amount_of(const Fraction& amount);

/// An amount without its sign: "1/3 of a point", "a whole point" or "5/2 points".
std::string size_in_points(const Fraction& amount);

/// An average in the game's own units, to four digits: "1.045" or "48.68%". It gets more digits
/// where four would not tell it from `rival`.
std::string average_text(const Ruleset& ruleset, double average,
                         std::optional<double> rival = std::nullopt);

}  // namespace janken
