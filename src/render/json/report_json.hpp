// What `analyze` finds, as JSON.
#pragma once

#include "io/json.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {

Json report_json(const Ruleset& ruleset, const GameReport& report);

}  // namespace janken
