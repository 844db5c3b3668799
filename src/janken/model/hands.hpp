// A ruleset's hands, and every spelling that they answer to.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "janken/hand.hpp"
#include "janken/text/source.hpp"

namespace janken {

/// An author's own values, which janken only passes on.
struct Data {
    enum class Kind : std::uint8_t { empty, text, list, map };

    Kind kind = Kind::empty;
    std::string text;
    std::vector<std::string> keys;  ///< A map's keys, one for each of `items`.
    std::vector<Data> items;
};

struct Hand {
    std::string name;  ///< As typed, but trimmed.
    std::optional<std::int64_t> code;
    std::vector<std::string> aliases;
    std::map<std::string, std::string, std::less<>> labels;  ///< By language in lower case: "ja".
    Place place;                                             ///< Where it is first named.
    Data data{.kind = Data::Kind::map};
    /// For a compound, the names of its parts. They are hands of `whole_of` its ruleset.
    std::vector<std::string> parts;
    bool is_taken_out = false;  ///< `without` names it, so only a ruleset's `whole` has it.
};

/// Whether the hand is made of others, as `charizard` is of `fire` and `flying`.
inline bool is_compound(const Hand& hand) {
    return !hand.parts.empty();
}

struct Hands {
    std::vector<Hand> list;
    /// By the folded form of every name, alias, label and code.
    std::unordered_map<std::string, HandId> by_spelling;
    std::unordered_map<std::int64_t, HandId> by_code;

    std::size_t size() const { return list.size(); }
    const Hand& operator[](HandId hand) const { return list[index(hand)]; }
};

/// The hand that answers to `spelling`, however it is typed.
std::optional<HandId> find_hand(const Hands& hands, std::string_view spelling);

/// The hand's label in that language, or else its name.
const std::string& label_of(const Hand& hand, std::string_view language);

std::vector<std::string> names_of(const Hands& hands);
std::vector<std::string> names_of(const Hands& hands, std::span<const HandId> some);

/// "rock, scissors and paper": printable, and cut short after `most`.
std::string list_hands(const Hands& hands, std::span<const HandId> some, std::size_t most = 12);

/// "`pebble` is not a hand; the hands are ...", with a suggestion after a near miss.
std::string not_a_hand(const Hands& hands, std::string_view spelling);

}  // namespace janken
