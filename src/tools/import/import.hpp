// Someone else's table, map or sentences to a ruleset, in three steps: a reader for the file's
// shape notes what it says, the faults in that are found, and the game is written as YAML.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

struct Imported {
    /// With the source's gaps and contradictions; empty if a part of the source is unreadable.
    std::string yaml;
    std::vector<std::string> account;   ///< How the file was read, and what was left out.
    std::vector<std::string> warnings;  ///< What was only assumed.
    Diagnostics diagnostics;
};

/// Throws a `Failure` if the source has no known shape, or if the options do not fit its shape.
Imported import_rules(const SourcePtr& source, const Options& options);

}  // namespace janken::importer
