// The claims of a source as the text of a ruleset.
#pragma once

#include <string>

#include "tools/import/read/claims.hpp"

namespace janken::importer {

/// Unless the claims are `sound`, the ruleset has the same gaps and contradictions. With sides or a
/// chart, they must be sound.
std::string write_ruleset(const Claims& claims, bool sound);

}  // namespace janken::importer
