#include <algorithm>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/detect/columns.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

std::string column_name(const Columns& columns, std::size_t column) {
    const bool has_title = columns.header != nullptr && !columns.header->text(column).empty();
    return has_title ? "column " + backquoted(columns.header->text(column))
                     : fmt::format("column {}", column + 1);
}

void note_unused(const Grid& grid, const Columns& columns, Reading& reading) {
    for (const GridRow* row = grid.rows.data(); row != columns.body.data(); ++row) {
        if (row != columns.header) {
            reading.leave_out_line(row->span());
        }
    }
    for (std::size_t column = 0; column < columns.width; ++column) {
        if (!columns.uses(column) &&
            std::any_of(columns.body.begin(), columns.body.end(),
                        [&](const GridRow& row) { return !row.text(column).empty(); })) {
            reading.left_out.push_back(column_name(columns, column));
        }
    }
}

/// A result in words or numbers is added to `cells`, to be read with the others.
void read_pair(const GridRow& row, const Columns& columns, std::vector<ResultCell>& cells,
               Reading& reading) {
    const HandId first = reading.hand(row.cell(columns.first));
    const HandId second = reading.hand(row.cell(columns.second));
    const Snippet words = columns.verb ? row.cell(*columns.verb) : Snippet{};
    const std::optional<Verb> verb = read_verb(is_filler(words.text) ? "" : words.text);
    if (!columns.result) {
        if (verb) {
            reading.state(first, second, verb->outcome, row.span(), verb->kept);
        } else {
            reading.refuse(Code::bad_value, backquoted(words.text) + " does not say who wins",
                           words.span);
        }
        return;
    }
    // A result may also be the winner's name; the verb is then the winner's too.
    const std::string result = fold(row.text(*columns.result));
    std::optional<Outcome> outcome = result_of(result, reading.options);
    const bool names_first = result == fold(row.text(columns.first));
    if (!outcome && !is_code(result) && first != second &&
        (names_first || result == fold(row.text(columns.second)))) {
        outcome = names_first ? Outcome::win : Outcome::loss;
    }
    if (outcome) {
        reading.state(first, second, *outcome, row.span(),
                      verb && outcome != Outcome::draw ? verb->kept : "");
    } else if (*columns.result < row.cells.size() && (first != second || !names_first)) {
        cells.push_back({first, second, &row.cells[*columns.result]});
    } else {
        reading.blanks.push_back({{first, second}, row.span()});
    }
}

/// Under a title such as `beats`, a cell may list several hands. Each gets a row of its own.
Grid with_lists_spread(const Grid& grid) {
    if (grid.rows.empty() || !outcome_of(role_of(grid.rows[0].text(1)))) {
        return grid;
    }
    std::set<std::string> hands;
    for (const GridRow& row : grid.rows) {
        hands.insert(fold(row.text(0)));
    }
    Grid spread{.delimiter = grid.delimiter};
    for (const GridRow& row : grid.rows) {
        const std::vector<Snippet> names = listed_names(row.cell(1), hands);
        if (names.size() < 2 || row.cells.size() > 2) {
            spread.rows.push_back(row);
            continue;
        }
        for (const Snippet& name : names) {
            spread.rows.push_back({{row.cells[0], name}, row.fault});
        }
    }
    return spread;
}

std::string describe_direction(const Columns& columns) {
    const bool all_win =
        !columns.verb ||
        std::all_of(columns.body.begin(), columns.body.end(), [&](const GridRow& row) {
            return read_verb(row.text(*columns.verb)).value_or(Verb{}).outcome == Outcome::win;
        });
    const std::string first = column_name(columns, columns.first);
    const std::string second = column_name(columns, columns.second);
    return all_win ? fmt::format("{} beats {}", first, second)
                   : fmt::format("a verb says how {} fares against {}", first, second);
}

}  // namespace

bool read_pairs(const Grid& written, Reading& reading) {
    const Grid grid = with_lists_spread(written);
    const std::optional<Columns> columns = find_columns(grid, reading.options);
    if (!columns) {
        return false;
    }
    note_unused(grid, *columns, reading);
    std::vector<ResultCell> cells;
    for (const GridRow& row : columns->body) {
        const bool is_footer = row.filled() == 1 && &row == &columns->body.back() &&
                               !reading.is_hand(row.text(columns->first)) &&
                               !reading.is_hand(row.text(columns->second));
        if (is_footer) {
            reading.leave_out_line(row.span());
        } else if (admit_row(row, columns->header, reading)) {
            read_pair(row, *columns, cells, reading);
        }
    }
    const std::string first = column_name(*columns, columns->first);
    const std::string second = column_name(*columns, columns->second);
    reading.shape = fmt::format(
        "a table of pairs{}, in which {}{}", describe_delimiter(grid),
        columns->result ? fmt::format("{} is the result for {} against {}{}",
                                      column_name(*columns, *columns->result), first, second,
                                      read_cells(cells, reading))
                        : describe_direction(*columns),
        columns->verb ? ", with the verb in " + column_name(*columns, *columns->verb) : "");
    return true;
}

}  // namespace janken::importer
