// A log's row written again for `--each`, as CSV or as JSON, up to where its winner goes. Any
// thread can do this part.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "tools/score/detect/layout.hpp"

namespace janken::score {

struct RowFormat {
    RowStyle style;
    bool has_matches = false;
    char delimiter = ',';
    std::vector<std::string> keys;  ///< For a text log's columns: quoted, and all different.
};

/// Whether a cell with this first byte is surely no formula. A line end stands for an empty cell.
inline bool starts_plainly(char byte) {
    static constexpr auto plain = [] {
        std::array<bool, 256> table{};
        for (std::size_t c = 0; c < 0x7F; ++c) {
            table[c] =
                c > ' ' ? c != '=' && c != '+' && c != '-' && c != '@' && c != '\'' : c == '\n';
        }
        return table;
    }();
    return plain[static_cast<unsigned char>(byte)];
}

/// The log's own `winner` steps aside, so that the name always means janken's verdict.
std::string name_beside_verdict(std::string name, const std::vector<std::string>& names,
                                const RowFormat& format);

void append_csv_cell(std::string& out, std::string_view text, const RowFormat& format);

/// Appends CSV without a last delimiter, or JSON that is ready for a key. Throws a `Failure`
/// at a JSON key that the table has no column for.
void append_cells(std::string& out, const table::Row& row, const Layout& layout,
                  const RowFormat& format);

/// Appends the end of a row that has no winner.
void append_no_winner(std::string& out, const RowFormat& format);

/// Appends the whole line of a bad row.
void append_bad_row(std::string& out, const table::Row& row, const Layout& layout,
                    const RowFormat& format);

}  // namespace janken::score
