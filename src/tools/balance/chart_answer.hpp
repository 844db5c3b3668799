// `balance` for a chart: by cells or per hand, written into the file, loaded again and checked.
#pragma once

#include <string_view>

#include "tools/balance/chart_options.hpp"
#include "tools/balance/rewrite.hpp"

namespace janken {

struct ChartTask {
    std::string_view bytes;
    const Loaded& file;  ///< A chart whose only errors are gaps and failed expectations.
    const Reload& reload;
    Goal goal;
    bool no_draws;
    std::uint64_t seed;
    const ChartOptions& options;
    const Progress& progress;
};

/// Throws a `Failure` if the options do not go together.
Balanced balance_chart(ChartTask task);

}  // namespace janken
