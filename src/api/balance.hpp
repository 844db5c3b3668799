// `balance`: edits a ruleset's text so that its game is fair.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "janken/load/load.hpp"
#include "tools/balance/balancing.hpp"
#include "tools/balance/chart_options.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

struct BalanceRequest {
    Goal goal = Goal::balanced;
    bool no_draws = false;
    std::uint64_t seed = 0;
    /// Without these a chart is refused, for callers that cannot wait seconds for its search.
    std::optional<ChartOptions> chart;
    Files files;  ///< Reads the parent that `extends` names.
    Progress progress = no_progress;
};

/// Balances `bytes` as if they were the file `path`. The new text has been loaded again, and
/// meets the goal and every `expect`.
Balanced balance(std::string_view bytes, const std::filesystem::path& path,
                 const BalanceRequest& request = {});

/// Balances a file that has already been loaded from `bytes`.
Balanced balance(Loaded file, std::string_view bytes, const BalanceRequest& request = {});

}  // namespace janken
