#include "tools/import/detect/grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/delimited.hpp"
#include "table/table.hpp"

namespace janken::importer {
namespace {

/// With the lines of a box as pipes and dashes, quotes and each `\|` out of the splitter's sight,
/// and every byte in its place.
std::string as_plain_pipes(std::string text, bool is_boxed) {
    constexpr std::u32string_view uprights = U"│┃║┆┊╎";
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = first_code_point(std::string_view(text).substr(at));
        if (is_boxed && next.value >= U'─' && next.value <= U'╰') {
            const bool is_upright = uprights.find(next.value) != std::u32string_view::npos;
            text.replace(at, next.size, is_upright ? " | " : "---");
        } else if (next.value == '"') {
            text[at] = '.';
        } else if (next.value == '\\' && (text[at + 1] == '|' || text[at + 1] == '\\')) {
            text[++at] = '.';
        }
        at += next.size;
    }
    return text;
}

bool has_rule(const Source& source) {
    table::Row row;
    for (std::size_t line = 1; line <= std::min(source.line_starts.size(), 5 * most_title_rows);
         ++line) {
        row.raw = text_of(source, line_span(source, line));
        if (table::is_rule(row)) {
            return true;
        }
    }
    return false;
}

/// The text of a Markdown cell, without bold and italics, code spans, links and backslashes.
std::string without_markup(std::string_view text) {
    constexpr std::string_view punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    constexpr auto wrappers =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"**", "**"},
                                                                      {"__", "__"},
                                                                      {"*", "*"},
                                                                      {"_", "_"},
                                                                      {"`", "`"},
                                                                      {"<b>", "</b>"},
                                                                      {"[", "]("}});
    std::string plain;
    std::string rest(text);
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const auto wraps = [&](const auto& marks) {
            const auto& [open, close] = marks;
            if (rest.compare(at, open.size(), open) != 0) {
                return false;
            }
            std::size_t end = at + open.size();
            while (end < rest.size() && rest.compare(end, close.size(), close) != 0) {
                end += rest[end] == '\\' ? 2U : 1U;
            }
            const std::size_t last = open == "[" ? rest.find(')', end) : end + close.size() - 1;
            if (end == at + open.size() || last >= rest.size()) {
                return false;
            }
            rest.erase(end, last + 1 - end).erase(at, open.size());
            return true;
        };
        // Inside a word, as in `fire_ant_2`, the marks are text.
        const bool may_open = text.size() <= 2 * limits::name_bytes &&
                              (at == 0 || rest[at - 1] == ' ' || !is_ascii({&rest[at - 1], 1}));
        while (may_open && ranges::any_of(wrappers, wraps)) {
        }
        at +=
            rest[at] == '\\' && punctuation.find(rest[at + 1]) != std::string_view::npos ? 1U : 0U;
        plain += rest[at];
    }
    return std::string(trim(plain));
}

/// `console.table` puts text in single quotes.
std::string without_apostrophes(std::string_view text) {
    const bool has = text.size() > 1 && text.starts_with('\'') && text.ends_with('\'');
    return std::string(has ? text.substr(1, text.size() - 2) : text);
}

/// A ruled table may have a bar before its first cell.
void drop_left_border(Grid& grid) {
    const auto has_border = [](const GridRow& row) {
        return row.cells.size() == 1 || row.text(0).empty();
    };
    if (ranges::all_of(grid.rows, has_border)) {
        for (GridRow& row : grid.rows) {
            row.cells.erase(row.cells.begin(), row.cells.begin() + (row.cells.size() > 1 ? 1 : 0));
        }
    }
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
    return static_cast<std::size_t>(
        ranges::count_if(cells, [](const Snippet& cell) { return !cell.text.empty(); }));
}

Grid split_grid(const Source& source) {
    const auto has = [&](std::string_view part) {
        return source.text.find(part) != std::string::npos;
    };
    const bool is_boxed =
        (has("│") || has("┃") || has("║")) && (has("──") || has("━━") || has("══"));
    const std::string ruled =
        is_boxed || (has("|") && has_rule(source)) ? as_plain_pipes(source.text, is_boxed) : "";
    const bool is_ruled = !ruled.empty() && table::guess_delimiter(ruled) == "|";
    table::Table table =
        is_ruled ? table::split_table(ruled, "|") : table::split_table(source.text);
    Grid grid{.delimiter = table.delimiter};
    grid.rows.reserve(table.rows.size());
    for (table::TableRow& row : table.rows) {
        GridRow& kept = grid.rows.emplace_back(GridRow{.fault = row.fault});
        kept.cells.reserve(row.cells.size());
        for (const table::TableCell& cell : std::exchange(row.cells, {})) {
            const Span span = span_of(cell.begin, cell.end);
            if (is_ruled && is_boxed) {
                kept.cells.push_back({without_apostrophes(text_of(source, span)), span});
            } else if (is_ruled || (grid.delimiter == "|" && cell.text.starts_with("**"))) {
                kept.cells.push_back({without_markup(text_of(source, span)), span});
            } else {
                kept.cells.push_back({std::string(unguarded(cell.text)), span});
            }
        }
    }
    if (is_ruled) {
        drop_left_border(grid);
    }
    return grid;
}

Tally tally_of(std::span<const GridRow> rows, std::size_t column) {
    Tally tally;
    for (const GridRow& row : rows) {
        if (!row.text(column).empty()) {
            ++tally[fold(row.text(column))];
        }
    }
    return tally;
}

bool is_spaced(const Grid& grid) {
    return grid.delimiter == table::spaces || grid.delimiter == "　";
}

std::string describe_delimiter(const Grid& grid) {
    return grid.delimiter.empty()
               ? ""
               : fmt::format(" (separated by {})", table::delimiter_name(grid.delimiter));
}

bool is_aside(const GridRow& row, const GridRow* header) {
    const auto are_same = [](const Snippet& a, const Snippet& b) { return a.text == b.text; };
    return row.text(0).starts_with("# ") ||
           (header != nullptr && std::equal(row.cells.begin(), row.cells.end(),
                                            header->cells.begin(), header->cells.end(), are_same));
}

bool admit_row(const GridRow& row, const GridRow* header, Reading& reading) {
    if (is_aside(row, header) && !(row.text(0).starts_with("# ") && reading.is_hand(row.text(0)))) {
        reading.leave_out_line(row.span());
        return false;
    }
    if (!row.fault.empty()) {
        reading.refuse(Code::syntax, row.fault, row.span());
    }
    return row.fault.empty();
}

}  // namespace janken::importer
