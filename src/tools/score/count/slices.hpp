// Reads a log in batches, and hands them over in order.
//
// The threaded fast path encodes a slice of the file on each thread. It applies to delimited text
// and JSON Lines in a regular UTF-8 file that is longer than a slice: a large CSV file qualifies,
// and the same bytes from a pipe do not. tests/score/agreement_test.cpp compares it with a simple
// reader, wherever a slice may end.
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
