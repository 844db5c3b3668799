// A reading as the text of a ruleset.
#pragma once

#include <string>

#include "tools/import/reading.hpp"

namespace janken::importer {

/// Unless the reading is `sound`, the ruleset has the same gaps and contradictions. With sides or a
/// chart, it must be sound.
std::string write_ruleset(const Reading& reading, bool sound);

}  // namespace janken::importer
