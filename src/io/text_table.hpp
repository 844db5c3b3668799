// Columns of text for a terminal, two spaces apart and aligned by the width that each cell shows.
// Cells must be `printable`. Only the last cell of a row may be coloured, if it is aligned left.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/sink.hpp"

namespace janken {

struct TableLayout {
    std::string_view alignments;  ///< `<` or `>` for each column. Further columns are `>`.
    std::size_t indent = 2;
};

/// The cells of one row. They share a buffer, so a row costs no allocation.
class TableRow {
public:
    void add(std::string_view cell) {
        text_ += cell;
        ends_.push_back(text_.size());
    }

    void clear() {
        text_.clear();
        ends_.clear();
    }

    std::size_t size() const { return ends_.size(); }

    std::string_view operator[](std::size_t column) const {
        const std::size_t begin = column == 0 ? 0 : ends_[column - 1];
        return {text_.data() + begin, ends_[column] - begin};
    }

private:
    std::string text_;
    std::vector<std::size_t> ends_;
};

using FillRow = std::function<void(std::size_t row, TableRow& cells)>;

/// For a table that may have millions of rows. It keeps none: `fill` is called twice for each row,
/// once to measure it and once to write it. Rows may differ in length.
void write_text_table(std::size_t rows, const TableLayout& layout, const FillRow& fill,
                      const Sink& sink);

/// A line for each row.
std::string text_table(const std::vector<std::vector<std::string>>& rows,
                       const TableLayout& layout);

}  // namespace janken
