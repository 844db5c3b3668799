// A game that is only numbers: from a chart's rows to its cells.
#pragma once

#include <optional>
#include <vector>

#include "janken/resolve/cells/gaps.hpp"

namespace janken {

struct Chart {
    Ledger ledger;  ///< A cell is decided once it has an entry. Each file's chart is one reason.
    /// By slot. The first number is the cell's entry, and `settle_chart` adds the second.
    std::vector<PointPair> points;
    std::vector<Span> spans;     ///< By slot: where the entry stands in the file of its reason.
    std::vector<bool> percents;  ///< By slot: whether the entry is written with a `%`.
    std::optional<Points> even;
    bool is_percent = true;
};

/// Gives a cell its entry, and the position of the reason for it.
void set_entry(Chart& chart, std::size_t slot, std::uint32_t reason, const Amount& entry);

/// A chart of `size` hands with the entries of `parent`, if any, but not those that it derived.
Chart inherited_chart(const Ruleset* parent, std::size_t size);

/// Enters the parent's entries, then the document's, then `otherwise`.
Chart enter_chart(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
                  Binder& binder, const Reporter& reporter);

/// The entry that most likely means "neither hand is better".
Filler neutral_entry(const Chart& chart, const Seats& seats);

/// Works out the second player's points and the result of each cell.
void settle_chart(Chart& chart, const Seats& seats);

/// Moves the cells of a settled chart to the ruleset, in place of those that it had.
void close_chart(Chart& chart, const Seats& seats, Ruleset& ruleset);

}  // namespace janken
