// A regular file counted by several threads, a slice at a time.
//
// A thread cannot know whether its slice starts inside quotes, so it guesses that the next line
// starts a row. The guess is right exactly if the slice before ended there. A slice whose guess was
// wrong, or that met a fault, is read again in order, and only then does a fault count: so it is
// the log's first, and has its true line.
#pragma once

#include "tools/score/count/referee.hpp"
#include "tools/score/tally/totals.hpp"

namespace janken::score {

bool can_slice(const Job& job, const records::Input& input);

/// Counts from where `reader` stands to the end of the file.
void count_in_slices(const Job& job, records::Reader& reader, Totals& totals);

}  // namespace janken::score
