#include "tools/import/detect/grid.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "tools/records/delimited.hpp"
#include "tools/records/table.hpp"
#include "tools/render/output/escape.hpp"

namespace janken::importer {
namespace {

constexpr char hidden_bar = '\x01';

/// With each `\|` out of the splitter's sight, and every byte in its place.
std::string with_bars_hidden(std::string text) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] == '\\' && text[++at] == '|') {
            text[at] = hidden_bar;
        }
    }
    return text;
}

std::string without_backslashes(std::string_view text) {
    constexpr std::string_view punctuation = "\x01!\"#$%&'()*+,-./:;<=>?@[\\]^_`{}~";
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool escapes = text[at] == '\\' && at + 1 < text.size() &&
                             punctuation.find(text[at + 1]) != std::string_view::npos;
        at += escapes ? 1U : 0U;
        plain += escapes && text[at] == hidden_bar ? '|' : text[at];
    }
    return plain;
}

}  // namespace

const std::string& GridRow::text(std::size_t column) const {
    static const std::string nothing;
    return column < cells.size() ? cells[column].text : nothing;
}

Snippet GridRow::cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : Snippet{"", span()};
}

Span GridRow::span() const {
    return {cells.front().span.begin, std::max(cells.front().span.end, cells.back().span.end)};
}

std::size_t GridRow::filled() const {
    return static_cast<std::size_t>(std::count_if(
        cells.begin(), cells.end(), [](const Snippet& cell) { return !cell.text.empty(); }));
}

Grid split_grid(const Source& source) {
    records::Table table = records::split_table(source.text);
    const bool is_markdown = table.delimiter == "|" && source.text.find("---") != std::string::npos;
    if (is_markdown) {
        table = records::split_table(with_bars_hidden(source.text), "|");
    }
    Grid grid{.delimiter = table.delimiter};
    for (records::TableRow& row : table.rows) {
        GridRow& kept = grid.rows.emplace_back(GridRow{.fault = row.fault});
        for (const records::TableCell& cell : std::exchange(row.cells, {})) {
            std::string_view text = unguarded(cell.text);
            // Markdown tables set their names in bold.
            if (grid.delimiter == "|" && text.size() > 4 && text.starts_with("**") &&
                text.ends_with("**")) {
                text = text.substr(2, text.size() - 4);
            }
            kept.cells.push_back({is_markdown ? without_backslashes(text) : std::string(text),
                                  span_of(cell.begin, cell.end)});
        }
    }
    return grid;
}

bool is_spaced(const Grid& grid) {
    return grid.delimiter == records::spaces || grid.delimiter == "　";
}

std::string describe_delimiter(const Grid& grid) {
    return grid.delimiter.empty()
               ? ""
               : fmt::format(" (separated by {})", records::delimiter_name(grid.delimiter));
}

bool admit_row(const GridRow& row, const GridRow* header, Reading& reading) {
    if ((row.text(0).starts_with("# ") && !reading.is_hand(row.text(0))) ||
        (header != nullptr &&
         std::ranges::equal(row.cells, header->cells, {}, &Snippet::text, &Snippet::text))) {
        reading.leave_out_line(row.span());
        return false;
    }
    if (!row.fault.empty()) {
        reading.refuse(Code::syntax, row.fault, row.span());
    }
    return row.fault.empty();
}

}  // namespace janken::importer
