// What `analyze` finds, as JSON.
#pragma once

#include "janken/model/ruleset.hpp"
#include "tools/render/output/json.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {

Json report_json(const Ruleset& ruleset, const GameReport& report);

}  // namespace janken
