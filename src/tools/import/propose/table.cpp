#include "tools/import/propose/table.hpp"

#include <set>
#include <tuple>

#include "janken/model/limits.hpp"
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

/// Whether a row has titles that can be nothing else, or all those that the user names.
bool is_surely_header(const Table& table, const Row& row, const Options& options) {
    std::set<Role> roles;
    Names titles;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string text = *titles.insert(fold(row.text(i))).first;
        const auto is_a_hand = [&](const auto& below) {
            return is_in_another_column(table, i, below.first);
        };
        if (has_meaning(text, options) && !is_code(text) &&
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

/// How well two columns serve as those of the hands. Names in common count first, then words such
/// as `d`, and then whole numbers. Then comes the number of pairs that the first rows make, which
/// is smaller for a column that names each row's winner. Zeros mean not at all.
std::pair<int, std::size_t> overlap_of(const Table& table, const Names& hands, std::size_t first,
                                       std::size_t second) {
    constexpr std::size_t sample = 200;
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    int kind = 0;
    std::size_t seen = 0;
    for (auto text = table.tallies[second].begin();
         kind < 3 && text != table.tallies[second].end() && ++seen <= limits::hands; ++text) {
        for (const std::string_view name : listed_names(text->first, is_hand)) {
            if (is_hand(std::string(name)) && !is_filler(name)) {
                kind = std::max(kind, is_code(name)     ? int{whole_number(name).has_value()}
                                      : result_of(name) ? 2
                                                        : 3);
            }
        }
    }
    std::set<std::pair<std::string, std::string>> pairs;
    for (auto row = table.body.begin();
         kind > 0 && pairs.size() < sample && row != table.body.end(); ++row) {
        const std::string a = fold(row->text(first));
        const std::string b = fold(row->text(second));
        if (a != b && !is_filler(a) && !is_filler(b) &&
            (b.size() == 1 || !result_of(b) || is_hand(b))) {
            pairs.insert(std::minmax(a, b));
        }
    }
    return {pairs.empty() ? 0 : kind, pairs.size()};
}

/// How much their titles speak for two columns as those of the hands. A column of results is the
/// last choice, unless the two are the winner's and the loser's.
int rank_of_pair(const Table& table, std::size_t first, std::size_t second) {
    const auto has_results = [&](std::size_t column) {
        const Role role = table.role(column);
        return role == Role::winner || role == Role::loser || role == Role::result;
    };
    if (table.role(first) == Role::winner && table.role(second) == Role::loser &&
        !table.mostly(second, is_code)) {
        return 2;
    }
    return has_results(first) || has_results(second) ? 0 : 1;
}

/// How much its title speaks for a column as that of the first hands: most for `name`, and least
/// for the key of a list.
int rank_as_first(const Table& table, std::size_t column, const Options& options) {
    if (options.keys.empty() ? table.role(column) == Role::name
                             : fold(table.title(column)) == fold(options.keys[0])) {
        return 2;
    }
    return has_meaning(table.title(column), options) || table.role(column) == Role::loser ? 0 : 1;
}

}  // namespace

std::string Table::name(std::size_t column) const {
    return "column " + table::column_label(titles, column);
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

std::optional<std::array<std::size_t, 2>> find_hand_columns(const Table& table, bool is_vouched,
                                                            const Options& options) {
    std::optional<std::array<std::size_t, 2>> best;
    std::tuple<int, int, int, bool, std::size_t> best_fit;
    bool has_names =
        false;  // To the right of a column of names, numbers and results are not hands.
    for (std::size_t first = 0; first < std::min(table.columns.size(), most_columns); ++first) {
        const int rank = rank_as_first(table, first, options);
        const Names hands = table.columns[first].outer || table.columns[first].is_list
                                ? Names{}
                                : table.texts(first);
        for (std::size_t second = 0; second < table.columns.size() && !hands.empty(); ++second) {
            const bool is_known = has_meaning(table.label(second).text, options);
            const auto [kind, pairs] = second == first ? std::pair<int, std::size_t>{}
                                                       : overlap_of(table, hands, first, second);
            const int titles = rank_of_pair(table, first, second);
            // In a map, any key could pass for the name if no title had to vouch for it.
            const bool may_be_first = !table.grid->is_keyed || first == 0 || rank == 2 || is_known;
            const std::tuple fit{titles, kind, rank, is_known, pairs};
            if (may_be_first &&
                (titles == 2 || kind == 3 ||
                 (kind > 0 && (!has_names || (is_known && rank == 2)))) &&
                (!best || fit > best_fit)) {
                best = {first, second};
                best_fit = fit;
            }
        }
        has_names =
            has_names || (hands.size() > 1 && table.mostly(first, [](const std::string& text) {
                return !is_value(text, {});
            }));
    }
    const std::size_t width = table.columns.size();
    const bool is_plain =
        table.grid->is_keyed
            ? is_vouched || (options.has_sides() && width == 3 && table.columns[1].outer)
            : (table.grid->rows.size() == 1 && width == 2) || (options.has_sides() && width == 3);
    return best || !is_plain ? best : std::array<std::size_t, 2>{0, 1};
}

}  // namespace janken::importer
