// How long work tells of itself.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace janken {

/// Told the stage of the work, and how many steps it has taken. It may throw, to cancel the work.
using Progress = std::function<void(std::string_view stage, std::size_t steps)>;

inline void no_progress(std::string_view /*stage*/, std::size_t /*steps*/) {}

}  // namespace janken
