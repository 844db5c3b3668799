// What `play` prints after each round.
#pragma once

#include <string>

#include "io/palette.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"
#include "tools/play/round.hpp"

namespace janken {

/// The player's wins, losses and draws, and both players' points in a game that has points.
std::string say_score(const Ruleset& ruleset, const PlayerScore& score, Language language);

/// The two hands, the result and the score after it, and then a blank line.
std::string render_round(const Ruleset& ruleset, const PlayedRound& round, const PlayerScore& score,
                         const Locale& locale, Palette palette);

}  // namespace janken
