// What every spelling in a file stands for: a hand, or the hands of a tier.
#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "janken/format/document.hpp"

namespace janken {

struct Names {
    Hands hands;
    std::vector<Tier> tiers;  ///< The parent's, and then one for each of the document's.
    std::unordered_map<std::string, std::size_t> tier_by_spelling;
    std::set<std::string> ambiguous;  ///< Spellings that were reported as a clash.
};

/// Declares the parent's names and the document's. The document's own tiers are still empty.
Names declare_names(const Document& document, const Ruleset* parent, const Reporter& reporter);

/// Whether a name that is not declared is an error, rather than a new hand.
bool declares_hands(const Document& document);

/// The folded names of the document's sides, or else of its parent's.
std::set<std::string> folded_side_names(const Document& document, const Ruleset* parent);

/// The names that tiers, sides, rules, overrides and a chart use where a hand may stand, in the
/// file's order.
std::vector<const Name*> used_names(const Document& document);

/// Edits that write `meant` wherever the file names a hand that it never declared.
std::vector<Edit> respell(const Document& document, const Hands& hands, HandId hand,
                          const std::string& meant);

}  // namespace janken
