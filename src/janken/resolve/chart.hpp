// A game that is only numbers: from a chart's rows to its cells.
#pragma once

#include <optional>
#include <vector>

#include "janken/resolve/ledger.hpp"

namespace janken {

struct Chart {
    Ledger ledger;                ///< A cell is decided once it has an entry.
    std::vector<Points> entries;  ///< By slot.
    std::optional<Points> even;
    bool is_percent = true;
};

/// The parent's entries, then the document's, then `otherwise`.
Chart enter_chart(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
                  Binder& binder, const Reporter& reporter);

/// The entry that most likely means "neither is better", as a file would write it.
std::string neutral_entry(const Chart& chart, const Sides& sides);

/// Puts the results in the ledger, and gives each cell's points.
std::vector<PointPair> settle_chart(Chart& chart, const Sides& sides);

}  // namespace janken
