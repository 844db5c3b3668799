// The pairs that nobody decided, and the smallest change that would decide them.
#pragma once

#include "janken/resolve/cells/ledger.hpp"

namespace janken {

/// The value for `otherwise` that most likely means "neither hand is better".
struct Filler {
    std::optional<Points> number;  ///< A chart's; a game of rules takes the word `draw`.
    bool is_percent = false;

    /// Whether it is the 1 of multipliers, which is also the guess when the entries give no hint.
    bool is_unit() const { return number == whole_points(1) && !is_percent; }

    /// As a file would write it: "draw", "1" or "50%".
    std::string text() const;
};

/// Adds one `gap` for all the undecided cells, if there are any, and then taints the game.
void report_gaps(const Document& document, const Names& names, const Seats& seats,
                 const std::vector<BoundRule>& rules, const Filler& filler, Ledger& ledger,
                 const Reporter& reporter);

/// `otherwise` would hide a misspelt name as a new hand, unless every name is checked or used once.
bool may_use_otherwise(const Document& document);

/// An edit that adds `hands` with the hands that the rules use.
Edit declare_hands(const Source& source, const Document& document, const Hands& hands);

}  // namespace janken
