// One line on a terminal that tells how far long work has got, and is cleared at its end.
#pragma once

#include <chrono>

#include "apps/cli/console.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

class ProgressLine {
public:
    /// Unless the work `is_long`, nothing shows in its first moments.
    ProgressLine(Console& console, bool is_long);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Progress progress();

private:
    Console& console_;
    std::chrono::steady_clock::time_point next_;
    bool shows_ = false;
};

}  // namespace janken
