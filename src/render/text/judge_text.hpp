// A compiled judge, told so that a person could do its work with a pencil.
#pragma once

#include <string>

#include "io/palette.hpp"
#include "janken/judge/judge.hpp"

namespace janken {

/// What `compile` prints: the choice and its reason, the numbers, the formula and the proof.
std::string render_judge(const Ruleset& ruleset, const Judge& compiled, Palette palette = {});

}  // namespace janken
