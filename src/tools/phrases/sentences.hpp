// Who beat whom, said in one language with the hands' labels. All of it is printable.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

/// The hand's label in that language, or else its name.
std::string hand_label(const Ruleset& ruleset, HandId hand, Language language);

/// "a, b and c".
std::string say_list(std::span<const std::string> items, Language language);

/// "spock vaporizes rock", winner first, or "rock draws with rock".
std::string say_pair(const Ruleset& ruleset, HandId a, HandId b, Language language);

/// "player 1 wins", "players 1 and 3 win" or "a draw", from positions that start at 0.
std::string say_winners(std::span<const std::size_t> winners, Language language);

/// "spock vaporizes rock: player 1 wins". Where more than two different hands are thrown, they are
/// listed in place of the pair.
std::string say_verdict(const Ruleset& ruleset, std::span<const HandId> thrown,
                        std::span<const std::size_t> winners, Language language);

/// "You win", "You lose" or "It is a draw".
std::string say_outcome(Outcome outcome, Language language);

/// As logs, JSON and style sheets spell it, in every language.
constexpr std::string_view result_word(Outcome outcome) {
    return std::array{"loss", "draw", "win"}[loss_draw_win(outcome)];
}

/// "`rokc` is not a hand; did you mean `rock`?"
std::string say_not_a_hand(const Hands& hands, std::string_view typed, Language language);

}  // namespace janken
