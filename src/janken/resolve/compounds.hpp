// Games with other compounds than their file has, and the arithmetic behind a compound's entry.
// The functions that give a game take a sound one, and throw a `Failure` if it cannot be made.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

/// The chart of plain hands alone, which keeps its `combine`. A game that is only its roster is
/// left with no hands; `whole_of` it has the chart.
Ruleset without_compounds(const Ruleset& game);

/// The plain hands, followed by a compound such as `fire/flying` for every two of them. With sides,
/// the compounds are on the second side only.
Ruleset with_pairs(const Ruleset& game);

/// The game with a further compound for each spelling such as `fire/flying`, so that `find_hand`
/// knows it. The old hands keep their numbers. Gives nothing if no spelling joins parts.
std::optional<Ruleset> with_joined_hands(const Ruleset& game,
                                         std::span<const std::string> spellings);

/// The cells of `whole_of(game)` whose entries multiply to that of this cell. There are none unless
/// the cell's reason is `RuleKind::compound`.
std::vector<HandPair> factors_of(const Ruleset& game, HandId first, HandId second);

}  // namespace janken
