// A compiled judge, told so that a person could do its work with a pencil.
#pragma once

#include <string>
#include <vector>

#include "janken/judge/judge.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

/// A sentence a tier, from the inside out, about the two codes a and b. The first that fits
/// decides: "if both are 0 to 2, take (a - b + 3) % 3: a draws on 0; loses on 1; wins on 2".
std::vector<std::string> formula_lines(const Formula& formula);

/// What `compile` prints: the choice and its reason, the codes, the formula and the proof.
std::string render_judge(const Ruleset& ruleset, const Judge& compiled, Palette palette = {});

/// The same as one line of JSON.
std::string judge_json(const Ruleset& ruleset, const Judge& compiled);

}  // namespace janken
