// A throw in words, and the rules that decided it.
#pragma once

#include "io/palette.hpp"
#include "janken/model/ruleset.hpp"
#include "render/view/verdict.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

/// "paper beats rock: player 2 wins", with any points after it.
std::string render_verdict(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale);

/// Each rule that decides a pair of the hands thrown, at its line, with those pairs beside it.
std::string render_why(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale,
                       Palette palette = {});

}  // namespace janken
