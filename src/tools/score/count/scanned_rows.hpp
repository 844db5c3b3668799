// The two fast paths for delimited text, which work from the vector scanner's marks.
//
// The column path reads a column at a time. It applies to plain rows (see scanner.hpp) of the log's
// usual width, with a delimiter of one byte and one round in a row: `7,rock,paper` qualifies, and
// `7，rock，paper` does not.
//
// The whole-line path looks up a line as one text, for half the work. It applies to two columns,
// totals only, and at most 15 hands: `rock,paper` qualifies, and `7,rock,paper` does not.
//
// Neither reports a fault. Each stops at a row that it is not sure of, and `SplitRows` decides what
// that row is. tests/score/agreement_test.cpp compares both with that general path.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "table/stream/scanner.hpp"
#include "tools/score/count/cell_codes.hpp"

namespace janken::score {

class ScannedRows {
public:
    static bool suits(const Job& job);

    ScannedRows(const Job& job, CellCodes& codes);

    /// Adds rows from the start of `text`, which is an input's and starts `line`. Says how far it
    /// came.
    table::Extent add(std::string_view text, std::uint64_t line, Batch& batch);

private:
    // Each of these gives how many of the marked rows it is sure of.
    std::size_t count_lines(const char* text, Duels::Table table);
    std::size_t add_cells(const char* text, std::uint64_t line, Batch& batch);
    std::size_t filter(const char* text, std::size_t rows);
    std::size_t read_moves(const char* text, std::size_t rows);
    std::size_t before_late_hands(const char* text, std::size_t rows);
    std::size_t read_keys(Role role, const char* text, std::size_t rows, KeyColumns& columns);

    void keep(const char* text, std::size_t rows, std::uint64_t line, Batch& batch);
    void echo(const char* text, std::size_t rows, Texts& cells);
    bool starts_safely(const char* text, std::size_t row);
    std::uint32_t place_of_line(std::string_view line, Duels::Table table) const;

    const Job& job_;
    CellCodes& codes_;
    std::size_t per_row_;  ///< The delimiters in a row.
    bool only_counts_;
    Move empty_move_;
    std::optional<Memo<std::uint32_t, 3>> lines_;  ///< The place of each line in `Duels::Table`.
    std::unique_ptr<table::Marks> marks_;
    std::size_t window_ = table::widest_scan;

    std::vector<std::uint8_t> filtered_;  ///< This, `moves_` and `keys_` go by marked row.
    std::vector<Move> moves_;
    ByRole<std::vector<Key>> keys_;

    Memo<std::uint8_t, 3> safe_cells_;
    table::Row row_;
    std::string text_;
};

}  // namespace janken::score
