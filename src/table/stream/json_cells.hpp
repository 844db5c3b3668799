// A JSON object or list as a row of cells. Every scalar in it is a column, named by the way to it:
// `p1.move`, or `hands.2` for the second element of a list.
//
// simdjson's On Demand passes over the values that nobody wants, so those need only have their
// quotes and brackets in pairs. A number keeps its own text.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "table/row.hpp"

namespace janken::table {

struct JsonColumn {
    std::string name;
    std::vector<std::string> steps;
};

struct JsonColumns {
    std::vector<JsonColumn> known;
    std::vector<std::size_t> wanted;  ///< Positions in `known`. Other cells are left absent.
    bool discover = true;             ///< Read every cell, and add new columns as they come.
};

class JsonCells {
public:
    explicit JsonCells(const JsonColumns& columns);
    JsonCells(const JsonCells&) = delete;
    JsonCells& operator=(const JsonCells&) = delete;
    ~JsonCells();

    /// Fills `row` from `text`, which an input's padding follows, as it does each cell's text.
    /// Gives whether it is JSON; a sound value may still be no row, which is then the row's fault.
    bool read(std::string_view text, Row& row);

    /// The JSON Lines fast path, which indexes many lines together as one list. It applies once the
    /// wanted keys are known, to lines that each hold one sound object or list from their first
    /// byte: `{"a": 1}` qualifies, and ` {"a": 1}` does not. tests/score/agreement_test.cpp
    /// compares it with `read`.
    ///
    /// Gives the bytes of the first line of `text` with its end, or else 0, and `read` must then
    /// take that line. After the reader has moved in any other way, call `forget_lines`.
    std::size_t read_line(std::string_view text, Row& row);
    void forget_lines();

    const std::vector<JsonColumn>& columns() const;

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

/// Whether the text is valid UTF-8. simdjson checks that much faster than `find_invalid_utf8`.
bool is_utf8(std::string_view text);

}  // namespace janken::table
