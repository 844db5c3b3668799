// A game's texts in other languages, each tied to the verb or the side that it translates.
#pragma once

#include "janken/format/document.hpp"

namespace janken {

/// Gives a ruleset its own and its parent's translations. Its reasons and seats must be in place.
void add_translations(const Document& document, const Ruleset* parent, Ruleset& ruleset,
                      const Reporter& reporter);

}  // namespace janken
