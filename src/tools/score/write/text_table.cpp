#include "tools/score/write/text_table.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "tools/score/write/pieces.hpp"

namespace janken::score {

void write_table(std::size_t rows, std::string_view alignments, const MakeRow& make_row,
                 const Sink& sink) {
    const auto cells_taken = [](std::string_view cell) {
        return is_plain_ascii(cell) ? cell.size() : display_width(cell);
    };
    Texts cells;
    std::vector<std::size_t> widths;
    for (std::size_t row = 0; row < rows; ++row) {
        cells.clear();
        make_row(row, cells);
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            // No text takes more cells than it has bytes.
            widths[i] = cells[i].size() > widths[i] ? std::max(widths[i], cells_taken(cells[i]))
                                                    : widths[i];
        }
    }
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        cells.clear();
        make_row(row, cells);
        std::size_t owed = 0;  // Spaces, which are written only if text follows.
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const bool left = i < alignments.size() && alignments[i] == '<';
            const bool is_last = i + 1 == cells.size();
            const std::size_t padding = left && is_last ? 0 : widths[i] - cells_taken(cells[i]);
            owed += 2 + (left ? 0 : padding);
            if (!cells[i].empty()) {
                text.append(std::exchange(owed, 0), ' ').append(cells[i]);
            }
            owed += left ? padding : 0;
        }
        text += '\n';
        if (text.size() > written_at_once) {
            sink(text);
            text.clear();
        }
    }
    sink(text);
}

}  // namespace janken::score
