// How one game differs from another. Hands are matched by their folded names, so the order of
// hands, the spelling of rules, aliases and verbs make no difference.
#pragma once

#include <iosfwd>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

struct Difference {
    std::vector<HandId> added;      ///< Hands of the new game.
    std::vector<HandId> removed;    ///< Hands of the old game.
    std::vector<HandPair> changed;  ///< Hands of the new game.
    std::vector<HandId> old_hand;   ///< By hand of the new game, unless it was added.

    bool empty() const { return added.empty() && removed.empty() && changed.empty(); }
};

Difference difference_of(const Ruleset& old_game, const Ruleset& new_game);

/// Both list every change, and write as they go, since there can be millions.
void write_difference_text(std::ostream& out, const Ruleset& old_game, const Ruleset& new_game,
                           const Difference& difference, Palette palette);
void write_difference_json(std::ostream& out, const Ruleset& old_game, const Ruleset& new_game,
                           const Difference& difference);

}  // namespace janken
