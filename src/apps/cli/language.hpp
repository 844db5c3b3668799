// `--lang`, which `judge`, `play` and `serve` share.
#pragma once

#include "apps/cli/command.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

Option language_option();

/// That of `--lang`, or else the locale's, or else English.
Language chosen_language(const Arguments& arguments, const Console& console);

}  // namespace janken
