// Claims that disagree, gathered so that two rules at odds on many pairs make one diagnostic.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "janken/resolve/claims.hpp"

namespace janken {

/// One side of a disagreement about a pair.
struct Claim {
    Outcome outcome;
    std::uint32_t number;  ///< Of its reason.
    const Reason& reason;
    const BoundRule* author;  ///< None if it is inherited.
};

class Contradictions {
public:
    Contradictions(const Hands& hands, const Sides& sides, const Reporter& reporter)
        : hands_(hands), sides_(sides), reporter_(reporter) {}

    /// Claims come rule by rule. False if the later one's rule has disputed this cell before.
    bool add(HandId a, HandId b, const Claim& earlier, const Claim& later);

    /// Words the diagnostics that came to hold several pairs.
    void finish() const;

private:
    using Quarrel = std::tuple<const BoundRule*, const BoundRule*, std::uint32_t, std::uint32_t>;

    const Hands& hands_;
    const Sides& sides_;
    const Reporter& reporter_;
    std::map<Quarrel, std::size_t> diagnostics_;
    const BoundRule* disputer_ = nullptr;
    std::vector<bool> disputed_;  ///< By slot, for `disputer_`.
};

/// "rock beats scissors", winner first, or "a draws with b".
std::string state_outcome(const Hands& hands, HandId a, HandId b, Outcome outcome);

/// "a and c, b and d, and 7 more"; of cells, where the order counts, "a against c".
std::string list_pairs(const Diagnostic& diagnostic, bool are_cells = false);

}  // namespace janken
