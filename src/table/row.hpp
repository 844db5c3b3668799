// One row of a log or a table, as views into the text that it was read from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace janken::table {

constexpr std::size_t longest_row = std::size_t{1} << 20U;  ///< In bytes, with its line end.
constexpr std::size_t most_cells = 16384;                   ///< As many as a spreadsheet has.

constexpr std::size_t most_keys = 1024;  ///< That are read in a JSON log.

/// Only JSON has cells that are null or absent.
enum class CellKind : std::uint8_t { text, null, absent };

struct Cell {
    std::string_view text;  ///< Without its quotes, but not trimmed.
    std::string_view raw;   ///< As it stands in delimited text.
    CellKind kind = CellKind::text;
};

/// A reader fills the same row again and again, so that reading allocates nothing.
struct Row {
    std::vector<Cell> cells;
    std::string_view raw;               ///< Without its line end.
    std::uint64_t line = 0;             ///< Where it starts, from 1.
    std::string fault;                  ///< Why it is malformed, if it is.
    bool is_cut = false;                ///< It has more than `most_cells`, or `most_keys`.
    std::string_view array;             ///< In a JSON document, the key of the array that holds it.
    std::deque<std::string> rewritten;  ///< The text of cells that is not in the source as it is.

    void clear() {
        cells.clear();
        clear_but_cells();
    }

    void clear_but_cells() {
        fault.clear();
        is_cut = false;
        if (!rewritten.empty()) {
            rewritten.clear();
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
