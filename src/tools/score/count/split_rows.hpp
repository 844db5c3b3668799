// Any row of any log to its numbers, or to the reason that it is no round. This is the definition,
// which `ScannedRows` only speeds up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/score/count/cell_codes.hpp"

namespace janken::score {

class SplitRows {
public:
    SplitRows(const Job& job, CellCodes& codes);

    /// Throws a `Failure` at a round in a second array of a JSON document, and a question at a hand
    /// in a further column or at quotes that hide rounds.
    void add(const table::Row& row, const table::Reader& reader, Batch& batch);

private:
    enum class Fault { none, malformed, too_wide, spare_hand, missing, no_hand, no_name, not_utf8 };

    bool is_filtered(const table::Row& row, Batch& batch);
    bool passes_over(const table::Row& row, Batch& batch) const;
    void add_rounds_across(const table::Row& row, const table::Reader& reader, Batch& batch);
    void add_round(const table::Row& row, const Columns& columns, Batch& batch);
    void add_bad(const table::Row& row, Fault fault, Batch& batch) const;

    Fault check_width(const table::Row& row) const;
    Fault read_moves(const table::Row& row, const Columns& columns);
    Fault read_keys(const table::Row& row, const Columns& columns, Batch& batch);
    const table::Cell* select(const table::Row& row, std::size_t column);

    /// Two stray quotes, such as ditto marks, make valid CSV that hides the rounds between them.
    void count_quoted_rounds(const table::Row& row, RowCounts& counts) const;

    void require_no_late_hand(const table::Row& row) const;

    Message cause(const table::Row& row, Fault fault) const;
    bool is_off_side(const table::Row& row) const;
    Message no_hand_cause(const table::Row& row) const;

    const Job& job_;
    const Layout& layout_;
    CellCodes& codes_;
    bool eliminates_;
    bool only_counts_;
    std::vector<std::string> names_;  ///< The layout's, and JSON keys that came later.
    std::vector<Columns> across_;
    std::vector<Move> moves_;
    std::vector<std::pair<Role, Key>> keys_;
    std::string text_;
    std::size_t column_ = 0;  ///< Where the fault is.
    std::size_t seat_ = 0;
};

}  // namespace janken::score
