// Claims that disagree, gathered so that two rules at odds on many pairs make one diagnostic.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "janken/resolve/claims.hpp"

namespace janken {

/// One of the two claims in a disagreement about a pair.
struct Party {
    Outcome outcome;
    std::uint32_t number;  ///< The position of `reason` in the ledger.
    const Reason& reason;
    const BoundRule* author;  ///< Null for an inherited claim.
};

class Contradictions {
public:
    Contradictions(const Hands& hands, const Seats& seats, const Reporter& reporter)
        : hands_(hands), seats_(seats), reporter_(reporter) {}

    /// Reports a disputed cell; calls must come rule by rule. Returns false if the later party's
    /// rule has disputed this cell before.
    bool add(HandId a, HandId b, const Party& earlier, const Party& later);

    /// Words the diagnostics that came to hold several pairs.
    void finish() const;

private:
    /// Disputes with the same key share a diagnostic: the two rules, and their reasons' numbers.
    using ConflictKey =
        std::tuple<const BoundRule*, const BoundRule*, std::uint32_t, std::uint32_t>;

    const Hands& hands_;
    const Seats& seats_;
    const Reporter& reporter_;
    std::map<ConflictKey, std::size_t> diagnostics_;
    const BoundRule* disputer_ = nullptr;
    std::vector<bool> disputed_;  ///< By slot: whether the rule `disputer_` has disputed it.
};

/// "rock beats scissors", winner first, or "a draws with b".
std::string state_outcome(const Hands& hands, HandId a, HandId b, Outcome outcome);

/// A diagnostic's pairs: "a and c, b and d, and 7 more"; or, for cells, "a against c".
std::string list_pairs(const Diagnostic& diagnostic, bool are_cells = false);

}  // namespace janken
