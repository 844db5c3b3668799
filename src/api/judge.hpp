// `judge`: one throw of two or more players.
#pragma once

#include "api/operands.hpp"
#include "janken/judge/judge.hpp"
#include "render/view/verdict.hpp"

namespace janken {

/// Each player's hand is given in any of its spellings. Throws a `Failure` for one that is no hand
/// or is on the wrong side, and for a group in a game that only two can play.
Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled,
                    std::span<const std::string> spellings);

/// The same, with the players' names. api/match.hpp takes several rounds.
Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled, const Players& players);

}  // namespace janken
