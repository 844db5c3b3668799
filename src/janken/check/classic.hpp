// `cycle: [rock, paper, scissors]` is the first thing that people type, and it is backwards.
#pragma once

#include <array>
#include <optional>

#include "janken/model/hands.hpp"
#include "janken/model/relation.hpp"

namespace janken {

/// Rock, paper and scissors, under their names in any of several languages.
std::optional<std::array<HandId, 3>> classic_hands(const Hands& hands);

/// Rock, paper and scissors, if each of them beats the next, which is backwards.
std::optional<std::array<HandId, 3>> reversed_classic(const Hands& hands, const Relation& relation);

}  // namespace janken
