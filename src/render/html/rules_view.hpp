// A game for a reader: its picture, its table and its best play. `serve` and the playground both
// show it, with the style and the script in assets/.
#pragma once

#include <optional>
#include <string>

#include "janken/model/ruleset.hpp"
#include "render/html/html.hpp"
#include "tools/phrases/language.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

/// What a reader has picked in the table: each player's hand by its printable name, or empty.
struct Pick {
    std::string first;
    std::string second;
};

/// A hand's wins, losses and draws; or a pair's result, its points and the line that decided it.
/// It is worked out on request, so it serves a game of any size.
Html look_up(const Ruleset& ruleset, const Locale& locale, const Pick& pick);

struct RulesView {
    const Ruleset& ruleset;  ///< Sound, or a draft.
    Locale locale;
    /// Best play. Null while the solver runs, and empty if the game is too large to solve.
    const std::optional<Solution>* solution = nullptr;
    std::string judge;  ///< What `compile` prints, or nothing.
    Pick pick;
};

Html rules_view(const RulesView& view);

}  // namespace janken::web
