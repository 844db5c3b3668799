// The commands as jobs in JSON, for front ends in other languages.
// apps/engine/jobs.ts has the type of each request and answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/json_writer.hpp"
#include "tools/editor/buffer.hpp"

namespace janken {

/// What a front end keeps from one job to the next.
struct Workspace {
    Files files;                           ///< Where `extends` finds a parent.
    std::optional<editor::Buffer> buffer;  ///< The last ruleset, which most jobs are about again.
    std::string record;                    ///< The `files` of the request that opened it.
};

/// `request` is `{"job": "judge", "name": "game.yaml", ...}`, and `bytes` are that file's.
///
/// If it has `files`, from the answer of `load`, those stand in for the workspace's.
///
/// The reply is `{"answer": ...}`, or `{"error": MESSAGE, "offers": [...]}`, or `null` if memory
/// ran out. A message is a list of texts and of options, such as `{"name": "even", "value": "50"}`,
/// which the front end words. An offer is `{"options": [...], "effect": "rock beats paper"}`.
JsonValue run_job(Workspace& workspace, std::string_view request, std::string_view bytes);

}  // namespace janken
