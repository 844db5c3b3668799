// Users' text stays text in the spreadsheets, pages and terminals that janken writes to.
#pragma once

#include <string>
#include <string_view>

namespace janken {

/// A cell of a CSV file, quoted where it must be. Text that a spreadsheet would run as a formula
/// gets an apostrophe in front; a plain number such as -1 does not.
std::string csv_cell(std::string_view text, char delimiter = ',');

/// The text of a cell without the apostrophe that `csv_cell` put there, if it did.
std::string_view unguarded(std::string_view cell);

/// For the text and the attribute values of HTML and XML. Control characters, which XML forbids,
/// are spelt out.
std::string markup_text(std::string_view text);

/// For a terminal: control characters are spelt out, except line ends and tabs.
std::string printable_lines(std::string_view text);

}  // namespace janken
