#include "io/text_table.hpp"

#include <algorithm>
#include <utility>

#include "janken/text/display.hpp"

namespace janken {
namespace {

constexpr std::size_t column_gap = 2;

/// `display_width`, with a short cut for ASCII.
std::size_t cell_width(std::string_view cell) {
    bool is_plain = true;
    for (const char byte : cell) {
        is_plain &= byte >= ' ' && byte < '\x7F';
    }
    return is_plain ? cell.size() : display_width(cell);
}

void widen_to_fit(const TableRow& cells, std::vector<std::size_t>& widths) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i].size() > widths[i]) {  // No text is wider than it has bytes.
            widths[i] = std::max(widths[i], cell_width(cells[i]));
        }
    }
}

void append_line(const TableRow& cells, const std::vector<std::size_t>& widths,
                 const TableLayout& layout, std::string& text) {
    std::size_t spaces = layout.indent;  // They are written only if text follows them.
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool is_left = i < layout.alignments.size() && layout.alignments[i] == '<';
        const bool is_last = i + 1 == cells.size();
        const std::size_t padding = is_left && is_last ? 0 : widths[i] - cell_width(cells[i]);
        spaces += is_left ? 0 : padding;
        if (!cells[i].empty()) {
            text.append(std::exchange(spaces, 0), ' ').append(cells[i]);
        }
        spaces += column_gap + (is_left ? padding : 0);
    }
    text += '\n';
}

}  // namespace

void write_text_table(std::size_t rows, const TableLayout& layout, const FillRow& fill,
                      const Sink& sink) {
    TableRow cells;
    std::vector<std::size_t> widths;
    for (std::size_t row = 0; row < rows; ++row) {
        cells.clear();
        fill(row, cells);
        widen_to_fit(cells, widths);
    }
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        cells.clear();
        fill(row, cells);
        append_line(cells, widths, layout, text);
        drain_if_full(text, sink);
    }
    sink(text);
}

std::string text_table(const std::vector<std::vector<std::string>>& rows,
                       const TableLayout& layout) {
    const auto fill = [&](std::size_t row, TableRow& cells) {
        for (const std::string& cell : rows[row]) {
            cells.add(cell);
        }
    };
    std::string text;
    write_text_table(rows.size(), layout, fill, [&](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace janken
