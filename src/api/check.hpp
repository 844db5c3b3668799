// `check`: every fault of some rulesets.
#pragma once

#include "janken/load/load.hpp"
#include "tools/render/diagnostics/findings.hpp"

namespace janken {

struct CheckRequest {
    std::vector<std::string> paths;  ///< Folders, and whatever `load` takes.
    bool strict = false;
    std::function<Loaded(const std::string&)> load;
    /// Gets each file's findings as they come.
    std::function<void(const Findings&)> progress = [](const Findings&) {};
};

/// A path that cannot be read does not keep the others from being checked.
Findings check_rulesets(const CheckRequest& request);

}  // namespace janken
