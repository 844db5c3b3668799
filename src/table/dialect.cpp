#include "table/dialect.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "io/escape.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::table {
namespace {

/// The first lines of a text, trimmed, as rows without cells.
std::vector<Row> first_lines(std::string_view text) {
    constexpr std::size_t most_lines = 100;
    std::vector<Row> lines;
    while (!text.empty() && lines.size() < most_lines) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (!line.empty()) {
            lines.emplace_back().raw = trim(line);
        }
    }
    return lines;
}

/// Where the first bar of a ruled line starts, and its size. Without one, the line's end and 0.
std::pair<std::size_t, std::size_t> find_bar(std::string_view line, Ruling ruling) {
    for (std::size_t at = 0; at < line.size();) {
        const CodePoint next = first_code_point(line.substr(at));
        if (ruling == Ruling::box ? is_upright(next.value) : next.value == '|') {
            return {at, next.size};
        }
        at += ruling == Ruling::markdown && next.value == '\\' ? 2 : next.size;
    }
    return {line.size(), 0};
}

bool is_boxed(std::string_view text) {
    const std::vector<Row> lines = first_lines(text);
    return ranges::any_of(lines,
                          [](const Row& line) { return !is_ascii(line.raw) && is_rule(line); }) &&
           ranges::any_of(lines, [](const Row& line) {
               return !is_rule(line) && find_bar(line.raw, Ruling::box).second > 0;
           });
}

void split_ruled_line(std::string_view line, const Dialect& dialect, Row& row) {
    row.clear();
    row.raw = line;
    for (bool is_first = true;; is_first = false) {
        const auto [end, bar] = find_bar(line, dialect.ruling);
        const std::string_view raw = line.substr(0, end);
        const bool is_margin = dialect.has_border && is_first == (bar > 0) && trim(raw).empty();
        if (!is_margin) {
            std::string text = ruled_text(raw, dialect.ruling);
            add_cell(row, {text == trim(raw) ? trim(raw) : row.keep(std::move(text)), raw});
        }
        if (bar == 0 || row.is_cut) {
            return;
        }
        line.remove_prefix(end + bar);
    }
}

/// An underscore inside a word, as in `_loss_rate_`, closes nothing.
bool closes_at(const std::string& text, std::size_t at, std::string_view mark) {
    return text.compare(at, mark.size(), mark) == 0 &&
           !(mark[0] == '_' &&
             std::isalnum(static_cast<unsigned char>(text[at + mark.size()])) != 0);
}

/// Takes away the Markdown marks that open at `at`, with those that close them, if there are any.
bool remove_marks(std::string& text, std::size_t at) {
    constexpr auto marks =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"**", "**"},
                                                                      {"__", "__"},
                                                                      {"*", "*"},
                                                                      {"_", "_"},
                                                                      {"`", "`"},
                                                                      {"<b>", "</b>"},
                                                                      {"[", "]("}});
    for (const auto& [open, close] : marks) {
        if (text.compare(at, open.size(), open) != 0) {
            continue;
        }
        std::size_t end = at + open.size();
        while (end < text.size() && !closes_at(text, end, close)) {
            end += text[end] == '\\' ? 2U : 1U;
        }
        const std::size_t last = open == "[" ? text.find(')', end) : end + close.size() - 1;
        if (end > at + open.size() && last < text.size()) {
            text.erase(end, last + 1 - end).erase(at, open.size());
            return true;
        }
    }
    return false;
}

}  // namespace

Dialect dialect_with(std::string_view text, std::string_view delimiter) {
    Dialect dialect{std::string(delimiter)};
    if (delimiter != "|" && delimiter != box_lines) {
        return dialect;
    }
    const std::vector<Row> lines = first_lines(text);
    const auto is_markdown = [](const Row& line) {
        return is_rule(line) || line.raw.starts_with("**") ||
               line.raw.find("| **") != std::string_view::npos ||
               line.raw.find("|**") != std::string_view::npos;
    };
    if (delimiter == box_lines || ranges::any_of(lines, is_markdown)) {
        dialect.ruling = delimiter == box_lines ? Ruling::box : Ruling::markdown;
        dialect.has_border = ranges::all_of(lines, [&](const Row& line) {
            const auto [start, size] = find_bar(line.raw, dialect.ruling);
            return start == 0 || size == 0 || is_rule(line);
        });
    }
    return dialect;
}

std::vector<Dialect> possible_dialects(std::string_view text) {
    if (declared_delimiter(text) || is_boxed(text)) {
        return {guess_dialect(text)};
    }
    std::vector<Dialect> dialects;
    for (const std::string_view delimiter : usual_delimiters) {
        if (text.find(delimiter) != std::string_view::npos) {
            if (dialects.emplace_back(dialect_with(text, delimiter)).ruling != Ruling::none) {
                dialects.push_back({std::string(delimiter)});  // CSV may have a rule too.
            }
        }
    }
    return dialects;
}

Dialect guess_dialect(std::string_view text) {
    if (const auto declared = declared_delimiter(text)) {
        return {*declared};
    }
    return dialect_with(text, is_boxed(text) ? std::string(box_lines) : guess_delimiter(text));
}

std::optional<Extent> split_row(std::string_view text, const Dialect& dialect, bool whole,
                                Row& row) {
    if (dialect.ruling == Ruling::none && dialect.is_multiline) {
        return split_row(text, dialect.delimiter, whole, row);
    }
    const auto end = static_cast<std::size_t>(ranges::find_if(text, is_line_end) - text.begin());
    if (end == text.size() && !whole) {
        return std::nullopt;
    }
    if (dialect.ruling != Ruling::none) {
        split_ruled_line(text.substr(0, end), dialect, row);
    } else if (split_row(text.substr(0, end), dialect.delimiter, true, row) && !row.is_cut) {
        row.fault.clear();  // The splitter has already read the stray quote as text.
    }
    return Extent{std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)), 1};
}

std::vector<Row> read_rows(std::string_view text, const Dialect& dialect) {
    const bool has_sep_line = declared_delimiter(text).has_value();
    std::vector<Row> rows;
    // Growing by doubling would take up to three times the memory. A row has at least two bytes.
    const auto lines = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    rows.reserve(std::min(lines, text.size() / 2) + 1);
    Row row;
    for (std::uint64_t line = 1; !text.empty();) {
        const Extent extent = *split_row(text, dialect, true, row);
        row.line = line;
        if (!(line == 1 && has_sep_line) && !is_blank(row) && !is_rule(row)) {
            for (Cell& cell : rows.emplace_back(row).cells) {
                const bool is_ruled = dialect.ruling != Ruling::none;
                cell = {is_ruled ? cell.text : unguarded(trim(cell.text)), trim(cell.raw)};
            }
        }
        text.remove_prefix(extent.bytes);
        line += extent.lines;
    }
    return rows;
}

std::string ruled_text(std::string_view cell, Ruling ruling) {
    cell = trim(cell);
    if (ruling == Ruling::markdown) {
        return without_markup(cell);
    }
    // JavaScript's `console.table` puts text in single quotes.
    const bool is_quoted = cell.size() > 1 && cell.starts_with('\'') && cell.ends_with('\'');
    return std::string(is_quoted ? cell.substr(1, cell.size() - 2) : cell);
}

std::string without_markup(std::string_view text) {
    constexpr std::string_view punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    // The search for marks is quadratic, and a longer text can be no name.
    const bool is_short = text.size() <= 2 * limits::name_bytes;
    std::string plain;
    std::string rest(text);
    for (std::size_t at = 0; at < rest.size(); ++at) {
        // Inside a word, as in `fire_ant_2`, the marks are text.
        const bool starts_word = at == 0 || rest[at - 1] == ' ' || !is_ascii({&rest[at - 1], 1});
        while (is_short && starts_word && remove_marks(rest, at)) {
        }
        if (rest[at] == '\\' && punctuation.find(rest[at + 1]) != std::string_view::npos) {
            ++at;
        }
        plain += rest[at];
    }
    return std::string(trim(plain));
}

}  // namespace janken::table
