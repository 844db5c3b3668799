// The hands that one hand meets, by its result against them.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

struct Opponents {
    std::string_view key;    ///< In JSON: "loses_to".
    std::string_view style;  ///< In a page: "loss".
    Phrase heading;          ///< It takes their number.
    std::vector<HandId> hands;
    bool is_decided = true;
};

/// Those that the hand beats from this seat, loses to, draws with, and has no result against yet.
/// Without sides, the hand itself is left out.
std::array<Opponents, 4> opponents_of(const Ruleset& ruleset, Seat seat, HandId own);

/// "spy (attacker)", or only "rock" in a game without sides.
std::string seated_label(const Ruleset& ruleset, const Locale& locale, Seat seat, HandId hand);

}  // namespace janken
