// What the tables and pictures of a game have in common: its words, and the order of its hands.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "janken/analysis/structure.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

/// A game, and how it is to be shown.
struct View {
    const Ruleset& ruleset;
    std::string_view language;  ///< Of the hands' labels, if any.
    std::size_t columns = 100;
    Palette palette;
};

}  // namespace janken

namespace janken::emit {

/// W, D or L.
constexpr char letter_of(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return 'D';
    }
    return outcome == Outcome::win ? 'W' : 'L';
}

/// Without their line ends; none for an empty text.
std::vector<std::string_view> lines_of(std::string_view text);

/// Printable, and with each run of spaces and line ends as one space.
std::string one_line(std::string_view text);

/// By hand, printable: its label in `language`, or else its name.
std::vector<std::string> labels_of(const Ruleset& ruleset, std::string_view language);

/// The file's own verb for a win, or else nothing.
std::string_view verb_of(const Ruleset& ruleset, HandId winner, HandId loser);

/// The wins that have a verb, winner first, by winner.
std::vector<HandPair> wins_with_verbs(const Ruleset& ruleset);

/// "spock vaporizes rock".
std::string sentence_of(const Ruleset& ruleset, const std::vector<std::string>& labels,
                        HandPair win);

/// The order for a matrix: that of the tiers and cycles, if it gathers the wins into longer runs
/// than the file's order does.
std::vector<HandId> matrix_order(const Relation& relation, const Structure& structure);

/// If the whole game is one cycle of hands in which each beats the next k, then k; otherwise 0.
std::size_t plain_reach(const Structure& structure);

}  // namespace janken::emit
