// A sound ruleset in one line, so that its author sees whether it is the game that was meant.
#pragma once

#include <string>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

/// "every pair is decided, with no contradiction; 3 hands; the cycle a > b > c > a".
std::string outline_of(const Ruleset& ruleset, const Judge& compiled);

/// The columns of a built-in's line in `list`: its name, its size and its description.
std::vector<std::string> builtin_row(const std::string& name, const Ruleset& ruleset);

}  // namespace janken
