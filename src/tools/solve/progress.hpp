// Progress reports from long work.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace janken {

/// Called with the stage of the work and the steps taken so far. It may throw, to cancel the work.
using Progress = std::function<void(std::string_view stage, std::size_t steps)>;

inline void no_progress(std::string_view /*stage*/, std::size_t /*steps*/) {}

}  // namespace janken
