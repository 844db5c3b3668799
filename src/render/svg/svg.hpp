// A game as a poster: hands round a ring with arrows between them, or a heat map where the arrows
// would be a tangle.
#pragma once

#include <string>
#include <string_view>

#include "janken/model/ruleset.hpp"

namespace janken {

/// One `<svg>` element with its own background, which is both a whole file and fit to stand inside
/// a page: it has no style, script, id or link. Hands carry their labels in `language`, if any.
std::string draw_svg(const Ruleset& ruleset, std::string_view language = "");

}  // namespace janken
