// The JSON of `estimate`.
#pragma once

#include "io/json_writer.hpp"
#include "tools/estimate/estimate.hpp"

namespace janken {

JsonObject estimate_json(const estimate::Estimate& found);

}  // namespace janken
