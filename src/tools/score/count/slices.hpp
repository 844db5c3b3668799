// A log in batches, handed over in order. A regular file is encoded by several threads, a slice at
// a time.
//
// A thread cannot know whether its slice starts inside quotes, so it guesses that the next line
// starts a row. The guess is right exactly if the slice before ended there. A slice whose guess was
// wrong, or that met a fault, is read again in order, and only then does a fault count: so it is
// the log's first, and has its true line.
#pragma once

#include <functional>

#include "tools/score/count/batch.hpp"

namespace janken::score {

/// The batch's lines are numbered `line_shift` too low, and it ends about `bytes` into the file.
using TakeBatch = std::function<void(Batch& batch, std::uint64_t line_shift, std::uint64_t bytes)>;

/// Reads from where `reader` stands to the end of `input`. `take` is called on this thread, and
/// before every read that may wait.
void read_batches(const Job& job, table::Input& input, table::Reader& reader,
                  const TakeBatch& take);

}  // namespace janken::score
