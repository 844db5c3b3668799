// Which columns hold the hands, where no option names them.
#pragma once

#include <vector>

#include "tools/score/detect/layout.hpp"

namespace janken::score {

/// Sets the layout's columns of hands, in the order of the file, and the columns to watch for a
/// further hand. Throws a `Failure`, with offers if it can, where the first rows do not decide.
void find_hands(Layout& layout, SampleRows rounds, const Rules& rules);

/// The question for a log in which more `columns` hold hands than a round has. With `has_gaps`,
/// some of their cells are empty. The message lacks its place.
Failure too_many_hands(const Layout& layout, const std::vector<std::size_t>& columns, bool has_gaps,
                       const Rules& rules);

}  // namespace janken::score
