// A judged throw as JSON.
#pragma once

#include "io/json.hpp"
#include "janken/model/ruleset.hpp"
#include "render/view/verdict.hpp"

namespace janken {

/// `hands`, `winners`, any `points`, and if it is wanted, `why`: the rule behind each pair.
Json verdict_json(const Ruleset& ruleset, const Verdict& verdict, bool with_why = false);

}  // namespace janken
