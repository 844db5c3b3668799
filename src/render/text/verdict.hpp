// The rules that decided a throw.
#pragma once

#include "io/palette.hpp"
#include "janken/model/ruleset.hpp"
#include "render/view/verdict.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

/// Each rule that decides a pair of the hands thrown, at its line, with those pairs beside it.
std::string render_why(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale,
                       Palette palette = {});

}  // namespace janken
