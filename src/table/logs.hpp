// What `score` and `estimate` share in reading a log: the options `where` and `delimiter`, and the
// refusal of a file that is no text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/message.hpp"

namespace janken::table {

struct Condition {
    std::string column;
    std::string value;
};

/// Reads "league=north". Throws a `Failure` for anything else.
Condition parse_condition(const std::string& text);

/// A row is read only if this column holds one of the values.
struct Filter {
    std::size_t column;
    std::vector<std::string> values;

    /// Compares trimmed text exactly, except that 7.0 is 7.
    bool accepts(std::string_view cell) const;
};

/// Conditions on one column are alternatives, and share a filter.
void add_filter(std::vector<Filter>& filters, std::size_t column, std::string_view value);

/// Reads one character, "tab", or "" for no delimiter. Throws a `Failure` for anything else.
std::string parse_delimiter(const std::string& text);

/// Throws a `Failure` if the file starts as a workbook, an archive or other binary data does.
void require_text(const std::string& file, std::string_view start);

/// "name the log's encoding, as with ...".
Message encoding_hint();

}  // namespace janken::table
