// One row of a log or a table, as views into the text that it was read from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace janken::table {

constexpr std::size_t longest_row = std::size_t{1} << 20U;  ///< In bytes, with its line end.
constexpr std::size_t most_cells = 16384;                   ///< As many as a spreadsheet has.

constexpr std::size_t most_keys = 1024;  ///< A JSON log's further keys are not read.

/// Only JSON has cells that are null or absent.
enum class CellKind : std::uint8_t { text, null, absent };

struct Cell {
    std::string_view text;  ///< Without quotes or markup. Only `read_rows` trims it.
    std::string_view raw;   ///< The cell as it stands in the source, which gives its place.
    CellKind kind = CellKind::text;
};

/// A reader fills the same row again and again, so that reading allocates nothing.
struct Row {
    std::vector<Cell> cells;
    std::string_view raw;    ///< Without its line end.
    std::uint64_t line = 0;  ///< Where it starts, from 1.
    std::string fault;       ///< Why it is malformed, if it is.
    bool is_cut = false;     ///< It has more than `most_cells`, or `most_keys`.
    std::string_view array;  ///< In a JSON document, the key of the array that holds it.
    std::vector<std::shared_ptr<const std::string>> kept;  ///< What `keep` was given.

    /// The text of a cell, or an empty text past the row's end.
    std::string_view text(std::size_t column) const {
        return column < cells.size() ? cells[column].text : std::string_view();
    }

    /// For a cell whose text is not in the source as it is. The view lasts as long as the row, or
    /// any copy of it.
    std::string_view keep(std::string cell_text) {
        return *kept.emplace_back(std::make_shared<const std::string>(std::move(cell_text)));
    }

    void clear() {
        cells.clear();
        clear_but_cells();
    }

    void clear_but_cells() {
        fault.clear();
        is_cut = false;
        if (!kept.empty()) {
            kept.clear();
        }
    }
};

constexpr bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/// CR, LF and CRLF each count once.
constexpr std::uint64_t count_line_ends(std::string_view text) {
    std::uint64_t count = 0;
    char previous = 0;
    for (const char byte : text) {
        count += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
        previous = byte;
    }
    return count;
}

}  // namespace janken::table
