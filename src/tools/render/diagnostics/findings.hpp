// What `check` found, as other programs read it: JSON, GitHub's workflow commands and SARIF.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"

namespace janken {

struct SoundFile {
    std::string file;
    std::size_t hands;
    bool has_formula;
    std::size_t otherwise_count;
    std::string outline;  ///< The game in one line, for people.
};

struct Findings {
    bool ok = true;
    Diagnostics diagnostics;
    std::vector<SoundFile> sound;
    std::vector<std::string> failures;  ///< Why each path that could not be read could not.
};

std::string findings_as_json(const Findings& findings);
std::string findings_as_sarif(const Findings& findings);

/// A workflow command for each diagnostic.
std::string diagnostics_for_github(std::span<const Diagnostic> diagnostics);

}  // namespace janken
