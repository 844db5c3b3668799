// A game that is only numbers: from a chart's rows to its cells.
#pragma once

#include <optional>
#include <vector>

#include "janken/resolve/gaps.hpp"

namespace janken {

struct Chart {
    Ledger ledger;  ///< A cell is decided once it has an entry. Each file's chart is one reason.
    /// By slot. The first number is the cell's entry, and `settle_chart` adds the second.
    std::vector<PointPair> points;
    std::vector<Span> spans;  ///< By slot: where the entry stands in the file of its reason.
    std::optional<Points> even;
    bool is_percent = true;
};

/// Enters the parent's entries, then the document's, then `otherwise`.
Chart enter_chart(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
                  Binder& binder, const Reporter& reporter);

/// The entry that most likely means "neither hand is better".
Filler neutral_entry(const Chart& chart, const Seats& seats);

/// Works out the second player's points and the result of each cell.
void settle_chart(Chart& chart, const Seats& seats);

}  // namespace janken
