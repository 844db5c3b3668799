// What a ruleset's loading found of other files, as JSON. A front end keeps this record with the
// ruleset, so that a later job sees the same parents, whatever has happened on disk.
#pragma once

#include <nlohmann/json.hpp>

#include "janken/load/files.hpp"

namespace janken {

/// Passes each call on to `files`, and adds its answer to `record`, which must outlive the result.
Files recording(const Files& files, nlohmann::json& record);

/// Answers from a record alone. No other file exists.
Files replaying(nlohmann::json record);

}  // namespace janken
