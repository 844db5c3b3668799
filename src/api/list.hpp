// `list`: the built-in rulesets.
#pragma once

#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

struct Builtin {
    std::string name;
    Ruleset ruleset;
};

std::vector<Builtin> list_builtins();

}  // namespace janken
