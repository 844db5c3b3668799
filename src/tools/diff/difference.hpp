// How one game differs from another. Hands are matched by their folded names, or else by an alias
// or a label. The way that the rules are written, and their verbs, make no difference.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

/// A side that was renamed, or that was joined or left by hands that both games have.
struct SideChange {
    Seat seat;
    std::vector<HandId> joined;
    std::vector<HandId> left;
};

/// An alias, a label or a way to type a code, of the old game, that no longer means its hand.
struct LostSpelling {
    std::string spelling;
    std::string_view kind;      ///< "alias", "label" or "code".
    HandId old_hand;            ///< What it meant in the old game.
    std::optional<HandId> now;  ///< What it means in the new game, if anything.
};

/// Hands are those of the new game, unless they are said to be of the old.
struct Difference {
    std::vector<HandId> added;
    std::vector<HandId> removed;   ///< Hands of the old game.
    std::vector<HandId> old_hand;  ///< Each hand's number in the old game, unless it was added.
    /// The cells that both games have and that differ. Without sides, a pair is listed once.
    std::vector<HandPair> changed;
    std::vector<SideChange> sides;
    bool has_other_even = false;  ///< Both are charts with sides, and their `even` differs.

    // Changes to what players type and programs store. Only a strict comparison counts them.
    std::vector<HandId> renamed;  ///< Hands that were matched by an alias or a label.
    std::vector<HandId> moved;    ///< Hands at a new place in the list, or in a side's order.
    std::vector<HandId> recoded;  ///< Hands that had a code, and now have another or none.
    std::vector<LostSpelling> lost;

    bool has_other_spellings() const {
        return !renamed.empty() || !moved.empty() || !recoded.empty() || !lost.empty();
    }

    HandId old(HandId hand) const { return old_hand[index(hand)]; }
};

Difference difference_of(const Ruleset& old_game, const Ruleset& new_game);

/// A difference, and the verdict on it. The games must outlive it.
struct Comparison {
    const Ruleset& old_game;
    const Ruleset& new_game;
    Difference difference;
    bool strict = false;
    bool same = false;
    bool passes = false;  ///< The games are the same, or differ only as was allowed.

    bool has_sides() const { return old_game.seats().has_sides() || new_game.seats().has_sides(); }

    bool has_numbers() const {
        return old_game.matchups.has_numbers() || new_game.matchups.has_numbers();
    }
};

}  // namespace janken
