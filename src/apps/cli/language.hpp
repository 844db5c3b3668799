// `--lang`, which `judge`, `play` and `serve` share.
#pragma once

#include "apps/cli/command.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

Flag language_option();

/// The language of `--lang`, or else the locale's, or else English.
Language chosen_language(const Arguments& arguments, const Console& console);

/// `--lang` for a command that takes any language in which the ruleset has texts.
Flag locale_option();

/// A game that has a translation into English keeps its own words unless `--lang en` is given.
/// Throws a `Failure` if neither janken nor the ruleset has the language of `--lang`.
Locale chosen_locale(const Arguments& arguments, const Console& console, const Ruleset& ruleset);

}  // namespace janken
