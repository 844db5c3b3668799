// What a reader has picked in the rules view: a hand or a pair. It is worked out on request, so it
// serves a game of any size.
#pragma once

#include <string>

#include "janken/model/ruleset.hpp"
#include "render/html/html.hpp"
#include "tools/phrases/language.hpp"

namespace janken::web {

/// The printable name of a hand for either player, or for both, or for neither.
struct Pick {
    std::string first;
    std::string second;
};

/// A hand's wins, losses and draws; or a pair's result, its points and the line that decided it.
Html look_up(const Ruleset& ruleset, const Locale& locale, const Pick& pick);

}  // namespace janken::web
