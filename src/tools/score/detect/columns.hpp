// Which column holds what, as the options name them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "janken/diag/failure.hpp"
#include "tools/score/options.hpp"

namespace janken::score {

/// Positions from 0.
using Columns = ByRole<std::vector<std::size_t>>;

/// Stands for a name with `*`, until that is filled in; or for a JSON key that no row has had.
constexpr std::size_t no_column = ~std::size_t{0};

/// A log's columns. `names` is empty without a header.
struct Heading {
    const std::string& file;
    const std::vector<std::string>& names;
    std::size_t width;
    bool is_json = false;

    /// "file: cause".
    Failure failure(std::string_view cause, Blame blame = Blame::input) const;
};

/// Numbers are positions, unless the header has every one of `references` as a name. Throws a
/// `Failure` that lists the columns, if one is not there.
std::vector<std::size_t> find_columns(const Heading& heading,
                                      const std::vector<std::string>& references,
                                      std::string_view option);

/// For names that differ only in a digit, or in an a and a b, as `p1` and `p2` do: negative if `a`
/// comes first, and positive if `b` does. Otherwise 0.
int numbered_order(std::string_view a, std::string_view b);

/// "`choice`", or "4" for a column without a name.
std::string column_label(const std::vector<std::string>& names, std::size_t column);
std::string list_columns(const std::vector<std::string>& names,
                         std::span<const std::size_t> columns);

}  // namespace janken::score
