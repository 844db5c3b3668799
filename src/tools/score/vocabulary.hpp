// What the text of a cell means: a move, or a recorded result.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "janken/model/hands.hpp"
#include "tools/score/options.hpp"

namespace janken::score {

/// A move is a hand, or one of these two values that no ruleset has room for.
using Move = HandId;
constexpr Move forfeit{0xFFFE};
constexpr Move no_move{0xFFFF};

class Vocabulary {
public:
    /// Throws a `Failure` if an alias names no hand, or one spelling is given two meanings.
    Vocabulary(const Hands& hands, const Options& options);

    Move move(std::string_view text) const;
    std::optional<Outcome> result(std::string_view text) const;

    /// Whether a JSON null is a forfeit. It is never a hand, even one called "null".
    bool null_forfeits() const;

    const Hands& hands() const { return hands_; }

private:
    Move move_as_written(std::string_view text) const;

    const Hands& hands_;
    std::unordered_map<std::string, Move> own_moves_;
    std::unordered_map<std::string, Outcome> own_results_;
};

}  // namespace janken::score
