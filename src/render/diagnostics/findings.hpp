// What `check` found, as other programs read it: JSON, GitHub's workflow commands and SARIF.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/json_writer.hpp"
#include "janken/diag/diagnostic.hpp"

namespace janken {

struct SoundFile {
    std::string file;
    std::size_t hands;
    bool has_formula;
    std::size_t otherwise_count;
    std::string outline;  ///< The game in one line, for people.
};

/// A file or standard input that was checked. A built-in gets none, since no viewer can open it.
struct CheckedFile {
    std::string path;  ///< Without needless `.` and `..`; empty for standard input.
    std::string line_end = "\n";
};

struct Findings {
    bool ok = true;
    Diagnostics diagnostics;
    std::vector<SoundFile> sound;
    std::vector<std::string> failures;         ///< A message for each unreadable path.
    std::map<std::string, CheckedFile> files;  ///< By the source's name.
    Diagnostics fixed;                         ///< The faults whose fixes were applied.
};

JsonObject findings_json(const Findings& findings);
JsonObject findings_sarif(const Findings& findings);

/// One entry of the catalogue, as `explain` prints it.
JsonObject code_entry_json(const CodeEntry& entry);

/// A workflow command for each diagnostic.
std::string findings_for_github(const Findings& findings);

}  // namespace janken
