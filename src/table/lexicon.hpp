// The words with which people write down who won: results, verbs, and the words of a title that
// tell which way a table runs. `import` and `score` both read by this one lexicon.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/hand.hpp"

namespace janken::table {

/// What "win", "L", "○", "あいこ" or "负" says, however it is typed. Numbers say nothing: 1 is a
/// win in one file and a loss in the next.
std::optional<Outcome> parse_result(std::string_view text);

struct Verb {
    Outcome outcome = Outcome::win;
    std::string kept;  ///< Empty for a verb such as "beats", which says no more than its outcome.
};

/// What the words between two hands say of the first: "crushes", "is covered by", "ties with".
/// Nothing for a verb that the lexicon lacks, and for a denial such as "does not beat".
std::optional<Verb> parse_verb(std::string_view text);

/// A closed list of words.
enum class Sense {
    nothing,     ///< A cell that holds no move: "n/a", "timeout".
    versus,      ///< A word between two players: "vs".
    hand_title,  ///< A title's word for a hand: "move", "choice".
    first,       ///< A title's word for the first of two: "1", "a", "home".
    second,
    own,       ///< A title's word for the player who kept the file: "my", "user".
    you,       ///< The player who kept the file, unless another title is their `own`.
    opponent,  ///< A title's word for the other player: "foe", "computer".
    winner,
    loser,
    result_title,  ///< A title's word for a round's result: "outcome".
    side_title,    ///< A title's word for a player's side: "role".
};

bool is_word(Sense sense, std::string_view folded);

/// The folded words of a title or a key. `player2Move` and "Player 2 move" both have the words
/// "player", "2" and "move".
std::vector<std::string> words_of(std::string_view label);

enum class Topic { winning, losing, drawing, attacking, defending, denial };

/// Whether a label has a word of that topic, in any inflection: `loss_rate`, "Weaknesses" and
/// `damageTaken` speak of losing, and "Defending type" and `def` of defending.
bool speaks_of(Topic topic, std::string_view label);

}  // namespace janken::table
