// What the rules view says about a hand or a pair that a reader picks.
#pragma once

#include <optional>
#include <string>

#include "janken/model/ruleset.hpp"
#include "render/html/html.hpp"
#include "tools/phrases/language.hpp"

namespace janken::web {

/// Each player's hand in any spelling, or empty. With `combine`, it may be `fire/flying`.
struct Pick {
    std::string first;
    std::string second;
};

/// A hand's wins, losses and draws; or a pair's result, its points and the line that decided it.
/// It is worked out on request, so it serves a game of any size.
Html look_up(const Ruleset& ruleset, const Locale& locale, const Pick& pick);

}  // namespace janken::web
