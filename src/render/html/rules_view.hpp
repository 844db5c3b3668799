// A game for a reader: its picture, its table and its best play. `serve` and the playground both
// show it, with the style and the script in assets/.
#pragma once

#include <optional>
#include <string>

#include "render/html/look_up.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

struct RulesView {
    const Ruleset& ruleset;  ///< Sound, or a draft.
    Locale locale;
    /// Null while it is sought, and empty if the game is too large. A game with gaps has none.
    const std::optional<Solution>* solution = nullptr;
    std::string judge;  ///< What `compile` prints, or nothing.
    Pick pick;
};

Html rules_view(const RulesView& view);

}  // namespace janken::web
