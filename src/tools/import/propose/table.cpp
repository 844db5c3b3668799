#include "tools/import/propose/table.hpp"

#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

bool is_in_another_column(const Table& table, std::size_t column, const std::string& text) {
    return !is_value(text, {}) && ranges::any_of(table.tallies, [&](const auto& tally) {
        return &tally != &table.tallies[column] && tally.contains(text);
    });
}

/// Whether the text stands in most of the rows, as `beats` does where it is the verb and no title.
bool is_in_most_rows(const Table& table, const std::string& text) {
    std::size_t count = 0;
    for (const auto& tally : table.tallies) {
        const auto found = tally.find(text);
        count += found == tally.end() ? 0 : found->second;
    }
    return 2 * count > table.body.size();
}

/// Whether a row has titles that can be nothing else, or all those that the user names.
bool is_surely_header(const Table& table, const Row& row, const Options& options) {
    std::set<Role> roles;
    Names titles;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string text = *titles.insert(fold(row.text(i))).first;
        const auto is_a_hand = [&](const auto& below) {
            return is_in_another_column(table, i, below.first);
        };
        if (has_meaning(text, options) && !is_code(text) && !is_in_most_rows(table, text) &&
            ranges::any_of(table.tallies[i], is_a_hand)) {
            return true;
        }
        roles.insert(table.tallies[i].contains(text) ? Role::other : role_of(text));
    }
    const auto is_there = [&](const std::string& word) {
        return whole_number(fold(word)) || titles.contains(fold(word));
    };
    return roles.contains(Role::result) || roles.contains(Role::verb) ||
           (roles.contains(Role::winner) && roles.contains(Role::loser)) ||
           (!options.columns.empty() && !has_numbered_columns(options) &&
            ranges::all_of(options.columns, is_there));
}

/// Whether a row holds data: two of its texts come again below, or a name does in another column.
bool is_data(const Table& table, const Row& row) {
    std::size_t recurring = 0;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string text = fold(row.text(i));
        recurring += is_in_another_column(table, i, text)
                         ? 2U
                         : table.tallies[i].count(text) + (is_code(text) ? 1U : 0U);
    }
    return recurring >= 2;
}

void count_row(Table& table, const Row& row, bool adds) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string text = fold(row.text(i));
        std::size_t& count = table.tallies[i][text];
        count = adds ? count + 1 : count - 1;
        if (count == 0 || text.empty()) {
            table.tallies[i].erase(text);
        }
    }
}

/// The header is the last row above the data. Each row leaves the tallies before it is judged.
void find_header(Table& table, const Options& options) {
    for (std::size_t skipped = 0; skipped < most_title_rows && table.body.size() > 1; ++skipped) {
        const Row& row = table.body.front();
        count_row(table, row, false);
        const bool is_header = !table.grid->columns.empty() ||
                               (filled_cells(row) > 1 && is_surely_header(table, row, options));
        // Only a fuller row can take the header's place, so that no row of data is lost.
        const bool is_fuller =
            table.header == nullptr || filled_cells(row) > filled_cells(*table.header);
        if (!is_header && (!is_fuller || is_data(table, row))) {
            count_row(table, row, true);
            return;
        }
        table.header = filled_cells(row) > 1 || is_header ? &row : table.header;
        table.body = table.body.subspan(1);
        if (is_header) {
            return;
        }
    }
}

}  // namespace

std::string Table::name(std::size_t column) const {
    return "column " + table::column_label(titles, column);
}

bool Table::are_together(std::size_t a, std::size_t b) const {
    const std::optional<Snippet>& one = columns[a].outer;
    const std::optional<Snippet>& other = columns[b].outer;
    return one ? other && one->text == other->text : !other;
}

bool Table::mostly(std::size_t column, const std::function<bool(const std::string&)>& test) const {
    std::array<std::size_t, 2> counts{};
    for (const auto& [text, count] : tallies[column]) {
        counts.at(test(text) ? 1 : 0) += count;
    }
    return counts[1] > counts[0];
}

Names Table::texts(std::size_t column) const {
    Names all;
    for (const auto& text : tallies[column]) {
        all.insert(text.first);
    }
    return all;
}

bool has_numbered_columns(const Options& options) {
    return !options.columns.empty() && ranges::all_of(options.columns, [](const std::string& word) {
        return whole_number(fold(word)).has_value();
    });
}

std::optional<Table> table_of(const GridPtr& grid, const Options& options) {
    Table table{grid, nullptr, grid->rows};
    std::size_t width = 0;
    for (const Row& row : grid->rows) {
        width = std::max(width, row.cells.size());
    }
    if (width < 2 || (width > (grid->columns.empty() ? most_columns : table::most_keys) &&
                      options.columns.empty())) {
        return std::nullopt;
    }
    table.tallies.resize(width);
    for (const Row& row : grid->rows) {
        count_row(table, row, true);
    }
    find_header(table, options);
    table.columns = grid->columns;
    for (std::size_t i = table.columns.size(); i < width; ++i) {
        table.columns.push_back({table.header != nullptr
                                     ? grid->cell(*table.header, i)
                                     : Snippet{"", grid->cell(table.body[0], i).span}});
    }
    for (std::size_t i = 0; table.header != nullptr && i < width; ++i) {
        table.titles.emplace_back(table.title(i));
    }
    return table;
}

}  // namespace janken::importer
