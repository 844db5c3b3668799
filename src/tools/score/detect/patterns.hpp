// Several rounds across a row, in columns such as `g.1.me`, `g.1.foe` and `g.2.me`: one for each
// text that the `*` of `g.*.me` stands for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// What the first `*` of `pattern` stands for in `name`, folded, if the name fits.
std::optional<std::string> starred_text(std::string_view pattern, std::string_view name);

/// The layout's `named` columns with each `*` filled in, once for each round, in the order of the
/// columns. Throws a `Failure` if a name fits no column, or a round of a text log lacks one.
std::vector<Columns> columns_across(const Layout& layout, const std::vector<std::string>& names,
                                    const Options& options);

/// "g.*.me,g.*.foe", if the names of these columns are the same few but for a number.
std::optional<std::string> likely_patterns(const std::vector<std::string>& names,
                                           std::span<const std::size_t> columns);

}  // namespace janken::score
