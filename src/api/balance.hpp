// `balance`: a ruleset's text in, and out comes the same text with its game made fair.
#pragma once

#include <filesystem>
#include <string_view>

#include "janken/load/load.hpp"
#include "tools/balance/balancing.hpp"
#include "tools/solve/progress.hpp"

namespace janken {

struct BalanceRequest {
    Goal goal = Goal::balanced;
    bool no_draws = false;
    std::uint64_t seed = 0;
    Files files;  ///< For `extends`.
    Progress progress = no_progress;
};

/// `bytes` stand for the file `path`. The new text has been loaded again, and meets the goal and
/// every `expect`.
Balanced balance(std::string_view bytes, const std::filesystem::path& path,
                 const BalanceRequest& request = {});

/// The same, where `bytes` have been loaded already.
Balanced balance(Loaded loaded, std::string_view bytes, const BalanceRequest& request = {});

}  // namespace janken
