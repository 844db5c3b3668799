// A judged throw, as its renderers take it, and the sentence that tells it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

struct Verdict {
    std::vector<HandId> hands;         ///< Each player's hand.
    std::vector<std::size_t> winners;  ///< Players from 0, ascending; none for a draw.
    std::vector<Points> points;        ///< Each player's; empty in a game without numbers.
    std::vector<HandPair> meetings;  ///< The first cells that a rule decided, in the order thrown.
    std::size_t meeting_count = 0;   ///< All such cells, listed in `meetings` or not.
    std::vector<std::string> players;  ///< Each player's name, or none. They are not printable.
};

/// The verdict on a throw whose winners are known, with its points and meetings.
Verdict verdict_of(const Ruleset& ruleset, std::vector<HandId> hands,
                   std::vector<std::size_t> winners);

/// The printable name at this position, or "player 2" if there are no names.
std::string player_label(std::span<const std::string> players, std::size_t position,
                         Language language);

/// "3 for Ann, 0 for Bo": a number for each player.
std::string say_amounts(std::span<const std::string> amounts, std::span<const std::string> players,
                        Language language);

/// The numbers of a cell as one seat sees them: "3 to 0", its own first. A chart with sides has
/// only its entry, for either seat.
std::string say_numbers(const Ruleset& ruleset, Seat seat, HandId own, HandId opposed,
                        Language language);

/// "paper beats rock: player 2 wins", with any points after it. Where more than two different hands
/// are thrown, they are listed in place of the pair. In a chart it is "fire against water: 0.5, and
/// the defender wins".
std::string say_verdict(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale);

}  // namespace janken
