// A game for a reader: its picture, its table and its best play. `serve` and the playground both
// show it, with the style and the script in assets/.
#pragma once

#include <optional>
#include <string>

#include "janken/model/ruleset.hpp"
#include "render/html/look_up.hpp"
#include "render/html/questions.hpp"
#include "tools/phrases/language.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

struct RulesView {
    const Ruleset& ruleset;  ///< Sound, or a draft.
    Locale locale;
    /// Best play. Null while the solver runs, and empty if the game is too large to solve.
    const std::optional<Solution>* solution = nullptr;
    std::string judge;  ///< What `compile` prints, or nothing.
    Pick pick;
    Question question;                ///< The one to answer, or none.
    const Ruleset* before = nullptr;  ///< An earlier version, whose other cells are marked.
};

Html rules_view(const RulesView& view);

}  // namespace janken::web
