// How a text is cut into rows and cells. `import` and `score` both read tables only through this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/delimited.hpp"

namespace janken::table {

/// A table that was drawn for people has no quoting, and each of its rows is one line.
enum class Ruling : std::uint8_t {
    none,      ///< CSV and its kin.
    markdown,  ///< Pipes, with a line of dashes or with bold cells.
    box,       ///< Box-drawing characters, as a terminal shows them.
};

struct Dialect {
    std::string delimiter;
    Ruling ruling = Ruling::none;
    bool has_border = false;   ///< The bars at both ends of a ruled row stand beside no cell.
    bool is_multiline = true;  ///< If false, a quote that does not close on its own line is text.
};

/// The dialect of a text whose delimiter is known. The first 100 lines show whether it is ruled.
Dialect dialect_with(std::string_view text, std::string_view delimiter);

/// The dialects that a text may have, the likelier first: only that of its `sep=` line or its box,
/// or else one for each usual delimiter that it holds.
std::vector<Dialect> possible_dialects(std::string_view text);

/// The dialect of a `sep=` line or a box, or else the one that splits the first rows most evenly.
Dialect guess_dialect(std::string_view text);

/// Like `split_row` with a delimiter, for a table that may be ruled.
std::optional<Extent> split_row(std::string_view text, const Dialect& dialect, bool whole,
                                Row& row);

/// All the rows of a small UTF-8 text, which must outlive them, but for a `sep=` line, blank rows
/// and rules. Cells are trimmed, and lack the apostrophe that guards a formula in a spreadsheet.
std::vector<Row> read_rows(std::string_view text, const Dialect& dialect);

/// The trimmed text of a cell that stands between the bars of a ruled table.
std::string ruled_text(std::string_view cell, Ruling ruling);

/// Markdown as plain text: without bold, italics, code spans, links and backslashes.
std::string without_markup(std::string_view text);

}  // namespace janken::table
