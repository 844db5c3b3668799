// Someone else's table, map or sentences to a ruleset. `propose` guesses the plans that the source
// allows, `read` follows each, and the game is written as YAML if they all give the same one.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/diag/message.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

struct Imported {
    /// The ruleset, with the source's gaps and contradictions. It is empty if a part of the source
    /// cannot be read, or if a game with sides or a chart has such faults.
    std::string yaml;
    std::vector<Message> account;  ///< How the file was read, and what was left out, in lines.
    Diagnostics diagnostics;
    std::vector<Offer> offers;  ///< Options with which the source would have no errors.
};

/// Throws a `Failure` if the source has no known shape or the options do not fit it, and one with
/// offers if the source could be several games.
Imported import_rules(const SourcePtr& source, const Options& options);

}  // namespace janken::importer
