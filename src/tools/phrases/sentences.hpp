// A ruleset's texts in a language, and sentences about who beat whom. What has no translation
// stays as the rules have it.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

/// The languages in which a ruleset has a label or a translation.
std::set<std::string> languages_of(const Ruleset& ruleset);

/// The locale of a language that was asked for. Throws a `Failure` unless janken or the ruleset has
/// texts in it.
Locale locale_of(const Ruleset& ruleset, const std::string& tag);

/// The title and the description are not yet printable. Every other text of this file is.
const std::string& title_of(const Ruleset& ruleset, const Locale& locale);
const std::string& description_of(const Ruleset& ruleset, const Locale& locale);

std::string hand_label(const Ruleset& ruleset, HandId hand, const Locale& locale);

/// A side's name, translated. Empty in a game without sides.
std::string side_label(const Ruleset& ruleset, Seat seat, const Locale& locale);

/// The verb of a decided cell, for an arrow. Empty where the rules give none.
std::string verb_label(const Ruleset& ruleset, HandId first, HandId second, const Locale& locale);

/// Puts `object` in place of the tilde of a verb such as "〜に毒を盛る". Empty if it has no tilde.
std::optional<std::string> with_object(const std::string& verb, const std::string& object);

/// "a, b and c".
std::string say_list(std::span<const std::string> items, Language language);

/// A decided cell: "spock vaporizes rock", winner first, or "rock draws with rock".
std::string say_pair(const Ruleset& ruleset, HandId first, HandId second, const Locale& locale);

/// "You win", "You lose" or "It is a draw".
std::string say_outcome(Outcome outcome, Language language);

/// An outcome as logs, JSON and style sheets spell it, in every language.
constexpr std::string_view result_word(Outcome outcome) {
    return std::array{"loss", "draw", "win"}[loss_draw_win(outcome)];
}

/// "`rokc` is not a hand; did you mean `rock`?"
std::string say_not_a_hand(const Hands& hands, std::string_view typed, const Locale& locale);

}  // namespace janken
