// The pairs that nobody decided, and the smallest change that would decide them.
#pragma once

#include "janken/resolve/ledger.hpp"

namespace janken {

/// Adds one `gap` for all of them, if there are any, and then the ledger is in doubt. `filler` is
/// what `otherwise` would take: `draw`, or for a chart a number.
void report_gaps(const Document& document, const Names& names, const Sides& sides,
                 const std::vector<BoundRule>& rules, const std::string& filler, Ledger& ledger,
                 const Reporter& reporter);

/// `otherwise` would hide a misspelt name as a new hand, unless every name is checked or used once.
bool may_use_otherwise(const Document& document);

/// An edit that adds `hands` with the hands that the rules use.
Edit declare_hands(const Source& source, const Document& document, const Hands& hands);

}  // namespace janken
