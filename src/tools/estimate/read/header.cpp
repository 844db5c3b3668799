// Where the results of a text start, and whether they are a matrix.
#include <algorithm>
#include <functional>
#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/estimate/read/cells.hpp"
#include "tools/estimate/read/finders.hpp"
#include "tools/import/words.hpp"

namespace janken::estimate {
namespace {

using table::Row;

std::vector<std::string> texts_of(const Row& row) {
    std::vector<std::string> texts;
    texts.reserve(row.cells.size());
    for (const table::Cell& cell : row.cells) {
        texts.emplace_back(cell.text);
    }
    return texts;
}

std::size_t filled_cells(const Row& row) {
    return static_cast<std::size_t>(
        ranges::count_if(row.cells, [](const table::Cell& cell) { return !cell.text.empty(); }));
}

bool has_record(const Row& row) {
    return ranges::any_of(
        row.cells, [](const table::Cell& cell) { return read_record(cell.text).has_value(); });
}

/// Whether the row has a title that an option names, or one that needs no option.
bool has_known_title(const Row& row, const Options& options) {
    const std::vector<std::string> titles = texts_of(row);
    for (const auto& named : options.columns) {
        if (ranges::all_of(named.second, [&](const std::string& name) {
                return !whole_number(name) && !table::columns_named(titles, name).empty();
            })) {
            return true;
        }
    }
    return ranges::any_of(titles, [](const std::string& title) {
        return is_listed(fold(title), "|winner|result|wins|losses|");
    });
}

/// Whether the first row is like those below it, and so is no header.
bool starts_with_results(Rows rows) {
    std::set<std::string_view> seen;
    for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
        const std::string_view text = rows[0].text(column);
        const auto has_it = [&](const Row& row) { return row.text(column) == text; };
        if (!text.empty() && (importer::is_code(text) || !seen.insert(text).second ||
                              ranges::any_of(rows.subspan(1), has_it))) {
            return true;
        }
    }
    return false;
}

/// R writes no title above the names of the rows.
bool lacks_corner(std::size_t titles, Rows rows) {
    std::set<std::string_view> names;
    std::size_t longer = 0;
    for (const Row& row : rows) {
        names.insert(row.text(0));
        longer += row.text(titles).empty() ? 0U : 1U;
    }
    return names.size() == rows.size() && 2 * longer >= rows.size() && longer > 0 &&
           ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == titles + 1; });
}

/// How many cells of a column hold records, or else how many hold other text.
std::ptrdiff_t count_cells(Rows rows, std::size_t column, bool are_records) {
    return ranges::count_if(rows, [&](const Row& row) {
        const std::string_view text = row.text(column);
        return read_record(text) ? are_records : !are_records && !importer::is_filler(text);
    });
}

/// Whether the last of the `parts` is the sum of the others in each of the `lines` of a matrix.
bool ends_in_sums(std::size_t lines, std::size_t parts,
                  const std::function<std::string_view(std::size_t, std::size_t)>& cell) {
    bool adds_several = false;
    for (std::size_t line = 0; line < lines; ++line) {
        Record sum;
        std::size_t added = 0;
        for (std::size_t part = 0; part + 1 < parts; ++part) {
            const auto record = read_record(cell(line, part));
            sum += record.value_or(Record{});
            added += record ? 1U : 0U;
        }
        if (read_record(cell(line, parts - 1)).value_or(Record{}) != sum) {
            return false;
        }
        adds_several = adds_several || added > 1;
    }
    return adds_several;
}

}  // namespace

Rows find_header(Layout& layout, const Sample& sample, const Options& options) {
    constexpr std::size_t most_title_rows = 20;
    Rows rows = sample.rows;
    if (!sample.dialect) {
        layout.titles = sample.keys;
        layout.width = sample.keys.size();
        return rows;
    }
    std::vector<std::size_t> sizes;
    for (const Row& row : rows) {
        sizes.push_back(filled_cells(row));
    }
    ranges::sort(sizes);
    const Rows top = rows.first(std::min(rows.size(), most_title_rows));
    const std::size_t usual = sizes[sizes.size() / 2];
    auto header = ranges::find_if(top, [&](const Row& row) {
        const bool tops_records =
            &row != &rows.back() && !has_record(row) && has_record(*(&row + 1));
        return filled_cells(row) > 1 && 2 * filled_cells(row) >= usual &&
               (tops_records || has_known_title(row, options));
    });
    const bool is_known = header != top.end();
    if (!is_known) {
        header = ranges::find_if(top, [&](const Row& row) {
            return filled_cells(row) + 1 >= usual && filled_cells(row) > 1;
        });
    }
    rows = rows.subspan(header == top.end() ? 0 : static_cast<std::size_t>(header - top.begin()));
    layout.first_line = rows[0].line;
    if (is_known || !starts_with_results(rows)) {
        layout.titles = texts_of(rows[0]);
        ++layout.first_line;
    }
    layout.width = rows[0].cells.size();
    rows = rows.subspan(layout.titles.empty() ? 0 : 1);
    if (!layout.titles.empty() && lacks_corner(layout.width, rows)) {
        layout.titles.emplace(layout.titles.begin());
        ++layout.width;
    }
    return rows;
}

std::optional<Layout> find_matrix(Layout layout, Rows rows) {
    std::size_t first = 0;
    while (first < layout.titles.size() && count_cells(rows, first, true) == 0) {
        ++first;
    }
    // Of the columns before the records, the names are in the first that has the titles' texts.
    std::set<std::string> titles;
    for (const std::string& title : layout.titles) {
        titles.insert(fold(title));
    }
    titles.erase("");
    std::size_t names = 0;
    while (names < first && ranges::none_of(rows, [&](const Row& row) {
               return titles.contains(fold(row.text(names)));
           })) {
        ++names;
    }
    const bool shares_names = names < first;
    names = shares_names ? names : 0;
    std::set<std::string> row_names;
    for (const Row& row : rows) {
        row_names.insert(fold(row.text(names)));
    }
    std::vector<std::size_t> columns;
    std::ptrdiff_t lead = 0;  // Of records over other texts.
    for (std::size_t column = names + 1; column < layout.titles.size(); ++column) {
        const std::string& title = layout.titles[column];
        const auto records = count_cells(rows, column, true);
        const auto others = count_cells(rows, column, false);
        const bool is_named = row_names.contains(fold(title)) && !importer::is_surely_total(title);
        if (is_named || (!importer::is_total(title) && (records > 0 || others == 0))) {
            columns.push_back(column);
            lead += is_named ? records : records - others;
        }
    }
    if (first == 0 || lead <= 0 || (!shares_names && (first > 1 || columns.size() < 2))) {
        return std::nullopt;
    }
    const auto across = [&](std::size_t row, std::size_t i) { return rows[row].text(columns[i]); };
    const auto down = [&](std::size_t i, std::size_t row) { return across(row, i); };
    const std::string corner = fold(layout.titles[columns.back()]);
    const std::string last_name = fold(rows.back().text(names));
    if ((corner == last_name || !titles.contains(last_name)) &&
        ends_in_sums(columns.size(), rows.size(), down)) {
        layout.line_of_sums = rows.back().line;
    }
    if ((corner == last_name || !row_names.contains(corner)) &&
        ends_in_sums(rows.size(), columns.size(), across)) {
        columns.pop_back();
    }
    columns.insert(columns.begin(), names);
    layout.columns[Role::hands] = std::move(columns);
    layout.is_matrix = true;
    return layout;
}

}  // namespace janken::estimate
