// Files of results of any size and syntax, through the stream that `score` reads logs with.
#pragma once

#include "table/stream/origin.hpp"
#include "tools/estimate/read/tally.hpp"
#include "tools/score/options.hpp"
#include "tools/solve/progress.hpp"

namespace janken::estimate {

/// Throws a `Failure` at the first fault, or a question.
void add_file(Tally& tally, const table::Origin& origin, const Options& options,
              const score::Tuning& tuning, const Progress& progress = no_progress);

}  // namespace janken::estimate
