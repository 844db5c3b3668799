// What `balance` did, or why it could not, as JSON.
#pragma once

#include <string>

#include "tools/balance/balancing.hpp"

namespace janken {

/// One line. `with_text` is false where no ruleset is to be printed.
std::string balance_json(const Balanced& balanced, bool with_text = true);

}  // namespace janken
