// `check`: every fault of some rulesets.
#pragma once

#include <functional>

#include "render/diagnostics/findings.hpp"

namespace janken {

struct CheckRequest {
    std::vector<std::string> paths;  ///< Folders, files, built-ins' names and "-".
    bool strict = false;
    bool fix = false;  ///< Whether to apply the safe fixes to the files first.
    std::function<std::string()> standard_input;
    /// Gets each file's findings as they come.
    std::function<void(const Findings&)> progress = [](const Findings&) {};
};

/// A path that cannot be read does not keep the others from being checked.
Findings check_rulesets(const CheckRequest& request);

}  // namespace janken
