// A small file of delimited text, split all at once into cells that know their place.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace janken::table {

struct TableCell {
    std::string text;   ///< Without its quotes, and trimmed.
    std::size_t begin;  ///< The bytes [begin, end) of the text, with quotes but without padding.
    std::size_t end;
};

struct TableRow {
    std::vector<TableCell> cells;
    std::size_t line;   ///< Where it starts, from 1.
    std::string fault;  ///< Why it is malformed, if it is. Its quotes are then read as text.
};

struct Table {
    std::string delimiter;
    std::vector<TableRow> rows;  ///< Without a `sep=` line, blank rows and lines of dashes.
};

/// `text` is UTF-8, with any line ends. Without `delimiter`, a `sep=` line or else a guess decides.
Table split_table(std::string_view text, const std::optional<std::string>& delimiter = {});

}  // namespace janken::table
