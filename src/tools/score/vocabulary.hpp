// What the text of a cell means: a move, or a recorded result.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/hands.hpp"
#include "tools/score/options.hpp"

namespace janken::score {

/// A move is a hand, or one of these three values that no ruleset has room for.
using Move = HandId;
constexpr Move forfeit{0xFFFD};
constexpr Move absent{0xFFFE};   ///< The player is not in the round.
constexpr Move no_move{0xFFFF};  ///< The text means nothing.

constexpr bool is_hand(Move move) {
    return move < forfeit;
}

class Vocabulary {
public:
    /// Throws a `Failure` if an alias names no hand, or one spelling is given two meanings.
    Vocabulary(const Hands& hands, const Options& options);

    Move move(std::string_view text) const;
    std::optional<Outcome> result(std::string_view text) const;

    /// What a JSON null means. It is never a hand, even one called "null".
    Move null_move() const { return null_move_; }

    /// The first spelling that the options give a forfeit or an absence, or else the hand's name.
    std::string_view spelling_of(Move move) const;

    /// Every whole number that stands for a hand of another name, ascending.
    std::vector<std::pair<std::int64_t, HandId>> codes() const;

private:
    Move move_as_written(std::string_view text) const;

    const Hands& hands_;
    std::unordered_map<std::string, Move> own_moves_;
    std::unordered_map<std::string, Outcome> own_results_;
    Move null_move_ = no_move;
    std::string forfeit_spelling_;
    std::string absent_spelling_;
};

/// The game, and all that says how a log spells it.
struct Rules {
    const Ruleset& ruleset;
    const Judge& judge;
    const Vocabulary& vocabulary;
    const Options& options;
};

/// Whether each move is no hand, or a hand that its seat may play.
inline bool fits_sides(const Ruleset& ruleset, Move first, Move second) {
    return (!is_hand(first) || ruleset.seats().may_play(Seat::first, first)) &&
           (!is_hand(second) || ruleset.seats().may_play(Seat::second, second));
}

}  // namespace janken::score
