// What `check` found, as other programs read it: JSON, GitHub's workflow commands and SARIF.
#pragma once

#include <map>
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

/// A source that the caller can open, as nobody can a built-in.
struct CheckedFile {
    std::string path;  ///< Without needless `.` and `..`; empty for standard input.
    std::string line_end = "\n";
};

struct Findings {
    bool ok = true;
    Diagnostics diagnostics;
    std::vector<SoundFile> sound;
    std::vector<std::string> failures;         ///< Why each path that could not be read could not.
    std::map<std::string, CheckedFile> files;  ///< By the source's name.
};

std::string findings_as_json(const Findings& findings);
std::string findings_as_sarif(const Findings& findings);

/// A workflow command for each diagnostic.
std::string findings_for_github(const Findings& findings);

}  // namespace janken
