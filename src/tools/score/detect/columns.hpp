// Which column holds what: from the options, or else from where the hands are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/score/detect/sample.hpp"

namespace janken::score {

/// Positions from 0.
struct Columns {
    std::vector<std::size_t> hands;
    std::vector<std::size_t> players;
    std::optional<std::size_t> result;
    std::optional<std::size_t> match;

    std::vector<std::size_t> all() const;
};

/// Every column that the options name, as they name it.
std::vector<std::string> column_references(const Options& options);

/// Throws a `Failure` that lists the candidates, if a column is not there or the hands' are in
/// doubt. `names` is empty without a header.
Columns choose_columns(std::span<const SampleRow> rounds, const std::vector<std::string>& names,
                       const Options& options, const std::string& file);

/// For names that differ only in a digit, or in an a and a b, as `p1` and `p2` do: negative if `a`
/// comes first, and positive if `b` does. Otherwise 0.
int numbered_order(std::string_view a, std::string_view b);

/// "`choice`", or "4" for a column without a name.
std::string column_label(const std::vector<std::string>& names, std::size_t column);
std::string list_columns(const std::vector<std::string>& names,
                         std::span<const std::size_t> columns);

}  // namespace janken::score
