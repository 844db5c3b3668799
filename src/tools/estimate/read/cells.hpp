// What one cell of a file of results may hold.
#pragma once

#include <optional>
#include <string_view>

#include "tools/estimate/results.hpp"

namespace janken::estimate {

constexpr double most_games_in_a_cell = 1e12;

/// Whether the text has two meanings as a count, as "2.000" and "2.500" have.
bool may_be_thousands(std::string_view text);

/// "12", "12.0", "1,200", or "12.5" where draws count as halves. Nothing for a negative count, and
/// for one with two meanings.
std::optional<double> read_count(std::string_view text);

/// "5-6" or "5-6-1", and whatever follows after a space or a bracket: "5-6-1 (42%)".
std::optional<Record> read_record(std::string_view text);

/// The wins that a rounded rate stands for: a whole number if that gives the rate's digits, and
/// else the nearest half.
double wins_at(double rate, double games);

/// Whether the cell is the name of a row that adds up others, such as "Total" or "Overall".
bool names_totals(std::string_view text);

/// Whether the cell stands for no opponent, as an empty one, `n/a` and `bye` do.
bool is_bye(std::string_view text);

}  // namespace janken::estimate
