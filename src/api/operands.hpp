// What the words after a ruleset mean to `judge` and `show`: players, and their hands.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

struct Players {
    std::vector<std::string> names;               ///< One for each player, or none.
    std::vector<std::vector<std::string>> hands;  ///< Each player's spellings, round by round.

    std::size_t round_count() const;
};

/// Reads "rock", "Ann=rock" or "Ann=rock,paper" for each player. A hand's spelling is always that
/// hand. Two players who are named after the sides take those sides, in either order.
///
/// Throws a `Failure` if two have one name, and for a group in a game that only two can play.
Players players_of(const Ruleset& ruleset, std::span<const std::string> operands);

/// The game with a further hand for each spelling that joins parts, such as `fire/flying`. Nothing
/// if there is none. Throws a `Failure` for parts that cannot be joined.
std::optional<Ruleset> with_hands_of(const Ruleset& ruleset, const Players& players);

/// Throws a `Failure` for a group in a game that only two can play.
void require_room_for(const Ruleset& ruleset, std::size_t players);

/// Throws a `Failure` for a spelling that is no hand.
HandId hand_spelt(const Ruleset& ruleset, const std::string& spelling);

/// As `hand_spelt`, for the player at this position. It also throws for a hand of the other side.
HandId hand_thrown(const Ruleset& ruleset, std::size_t player, const std::string& spelling);

}  // namespace janken
