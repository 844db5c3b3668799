// What a row of delimited text is. This is the definition: the vector scanner only speeds up the
// rows on which it is sure to agree.
//
// A quote opens a cell only at the cell's start, or after spaces there; elsewhere it is text. A
// row whose quotes do not pair up is malformed, and is only its first line, so that a stray quote
// cannot swallow the rows below it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "table/row.hpp"

namespace janken::table {

/// A delimiter is one character, or one of these two.
constexpr std::string_view spaces = " ";    ///< Any run of spaces and tabs.
constexpr std::string_view no_delimiter{};  ///< Each grapheme is a cell.

/// Stands for every upright line of a table that is drawn as a box.
constexpr std::string_view box_lines = "│";

constexpr bool is_upright(char32_t code_point) {
    return std::u32string_view(U"│┃║┆┊╎").find(code_point) != std::u32string_view::npos;
}

/// The delimiters that are guessed, from the one that is least often part of a cell's text.
constexpr std::array<std::string_view, 9> usual_delimiters{"\t", ";",  "|",    ",", "；",
                                                           "，", "、", spaces, "　"};

struct Extent {
    std::size_t bytes;    ///< With the line end.
    std::uint64_t lines;  ///< More than one if a quoted cell holds line breaks.
};

/// Past `most_cells`, the row is marked as cut instead.
void add_cell(Row& row, const Cell& cell);

/// Reads the row that `text` starts with into `row`, but for its line number. Gives nothing if
/// the row may go on past the end of `text`, which `whole` denies.
std::optional<Extent> split_row(std::string_view text, std::string_view delimiter, bool whole,
                                Row& row);

/// Whether the row has nothing but spaces and empty cells.
bool is_blank(const Row& row);

/// Whether the row is a line of dashes or of a box, or the fence of a Markdown code block.
bool is_rule(const Row& row);

/// The delimiter that a first line such as `sep=;` declares.
std::optional<std::string> declared_delimiter(std::string_view text);

/// The delimiter that splits the most of the first rows into the same number of cells.
std::string guess_delimiter(std::string_view text);

/// "commas", "tabs", "`:`".
std::string delimiter_name(std::string_view delimiter);

}  // namespace janken::table
