#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/detect/columns.hpp"
#include "tools/import/detect/lines.hpp"
#include "tools/import/names.hpp"
#include "tools/import/readers/grammar.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

void note_unused(const Grid& grid, const Columns& columns, Reading& reading) {
    for (const GridRow* row = grid.rows.data(); row != columns.body.data(); ++row) {
        if (row != columns.header) {
            reading.leave_out_line(row->span());
        }
    }
    std::vector<bool> is_filled(columns.width);
    for (const GridRow& row : columns.body) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            is_filled[column] = is_filled[column] || !row.text(column).empty();
        }
    }
    for (std::size_t column = 0; column < columns.width; ++column) {
        if (is_filled[column] && !columns.uses(column)) {
            reading.left_out.push_back(columns.name(column));
        }
    }
}

struct PairReader {
    const Columns& columns;
    Reading& reading;
    std::array<Tally, 2> names{tally_of(columns.body, columns.first),
                               tally_of(columns.body, columns.second)};
    std::vector<ResultCell> cells;  ///< Results in numbers or unknown words, to be read together.
    std::deque<Snippet> scores;

    /// A cell may list several hands, unless the other column has it as one or the user vouches.
    std::vector<Snippet> hands_in(const GridRow& row, std::size_t side) const {
        const Snippet cell = row.cell(side == 0 ? columns.first : columns.second);
        const std::string whole = fold(cell.text);
        const bool is_one = !reading.options.columns.empty() || names.at(1 - side).contains(whole);
        std::vector<Snippet> listed = listed_names(cell, [&](const std::string& name) {
            return name == whole ? is_one : names[0].contains(name) || names[1].contains(name);
        });
        // With only spaces in it, `fire ant` is more likely one hand than two.
        return listed.empty() || joined(listed).text == cell.text ? std::vector{cell} : listed;
    }

    void read_wins(const GridRow& row, const Verb& verb) {
        const std::vector<Snippet> losers = hands_in(row, 1);
        for (const Snippet& winner : hands_in(row, 0)) {
            const HandId first = reading.hand(winner);
            for (const Snippet& loser : losers) {
                reading.state(first, reading.hand(loser), verb.outcome, row.span(), verb.kept);
            }
        }
    }

    /// The verb is the winner's.
    void read_result(const GridRow& row, std::size_t column, const std::string& verb) {
        const Options& options = reading.options;
        const HandId first = reading.hand(row.cell(columns.first));
        const HandId second = reading.hand(row.cell(columns.second));
        const std::optional<Outcome> outcome = columns.outcome_in(row, column, options);
        if (outcome && !options.has_sides() && !options.chart) {
            reading.state(first, second, *outcome, row.span(),
                          outcome == Outcome::draw ? "" : verb);
            return;
        }
        const bool is_as_written = !columns.second_score && column < row.cells.size();
        if (!is_as_written) {
            scores.push_back(row.cell(column));
            scores.back().text += columns.second_score ? ':' + row.text(*columns.second_score) : "";
        }
        cells.push_back(
            {first, second, outcome, is_as_written ? &row.cells[column] : &scores.back()});
    }

    void read(const GridRow& row) {
        const Snippet words = columns.verb ? row.cell(*columns.verb) : Snippet{};
        const std::optional<Verb> verb =
            !columns.verb || is_filler(words.text) ? Verb{} : read_verb(words.text);
        if (columns.result) {
            read_result(row, *columns.result, verb ? verb->kept : "");
        } else if (verb) {
            if (!columns.is_directed) {
                reading.assume_win(verb->kept);
            }
            read_wins(row, *verb);
        } else {
            reading.refuse(Code::bad_value, backquoted(words.text) + " does not say who wins",
                           words.span,
                           "write `beats`, `loses to` or `ties with`, or give the file's own words "
                           "with --words W,L,D");
        }
    }
};

std::string describe_direction(const Columns& columns, Reading& reading) {
    const std::string first = columns.name(columns.first);
    const std::string second = columns.name(columns.second);
    if (!columns.is_directed && !columns.verb && columns.header != nullptr) {
        reading.warnings.push_back(fmt::format(
            "assumed that {} beats {}, as the titles do not say; if it loses, add --reverse", first,
            second));
    }
    const Tally verbs = columns.verb ? tally_of(columns.body, *columns.verb) : Tally{};
    return ranges::all_of(verbs,
                          [](const auto& verb) {
                              return read_verb(verb.first).value_or(Verb{}).outcome == Outcome::win;
                          })
               ? fmt::format("{} beats {}", first, second)
               : fmt::format("a verb says how {} fares against {}", first, second);
}

/// Commas stand between clauses too: "a beats b, b beats c". A clause has a verb that is known, or
/// starts with the word that ends another.
bool has_clauses(const Columns& columns) {
    constexpr std::size_t sample = 50;
    std::set<std::string> starts;
    std::vector<std::string> ends;
    std::size_t cells = 0;
    for (const GridRow& row : columns.body.first(std::min(sample, columns.body.size()))) {
        for (const Snippet& cell : row.cells) {
            ++cells;
            for (const Clause& clause : split_clauses(cell)) {
                if (clause.size() >= 3 &&
                    (columns.uses(static_cast<std::size_t>(&cell - row.cells.data())))) {
                    if (has_known_verb(clause)) {
                        return true;
                    }
                    starts.insert(fold(clause[fold(clause[0].text) == "the" ? 1 : 0].text));
                    ends.push_back(fold(clause.back().text));
                }
            }
        }
    }
    return 2 * ends.size() >= cells &&
           (columns.body.size() == 1 ||
            ranges::any_of(ends, [&](const auto& end) { return starts.contains(end); }));
}

/// Words with spaces between them are sentences, unless they are plainly something else.
bool is_prose(const Grid& grid, const Columns& columns, const Options& options) {
    const auto is_even = [&](const GridRow& row) { return row.cells.size() == columns.width; };
    const auto even = ranges::count_if(columns.body, is_even);
    const std::size_t last = columns.width - 1;
    const auto is_result = [&](const std::string& text) { return is_cell_text(text, options); };
    const Sense role = role_of(columns.title(last));
    return is_spaced(grid) &&
           (2 * static_cast<std::size_t>(even) <= columns.body.size() ||
            (columns.width > 2 &&
             (columns.uses(last) || !(mostly(tally_of(columns.body, last), is_result) ||
                                      role == Sense::winner || role == Sense::loser))));
}

}  // namespace

bool read_pairs(const Grid& grid, Reading& reading) {
    std::optional<Columns> found = find_columns(grid, reading.options);
    if (!found || (reading.options.columns.empty() &&
                   (is_prose(grid, *found, reading.options) ||
                    (!grid.delimiter.empty() && !found->is_directed && has_clauses(*found))))) {
        return false;
    }
    Columns& columns = *found;
    find_result_column(columns, reading.options);
    note_unused(grid, columns, reading);
    reading.has_columns = true;
    reading.may_have_words = true;
    PairReader pairs{columns, reading};
    for (const GridRow& row : columns.body) {
        const bool is_footer = &row == &columns.body.back() && row.filled() == 1 &&
                               !reading.is_hand(row.text(columns.first)) &&
                               !reading.is_hand(row.text(columns.second));
        if (is_footer) {
            reading.leave_out_line(row.span());
        } else if (admit_row(row, columns.header, reading)) {
            pairs.read(row);
        }
    }
    reading.shape = fmt::format(
        "a table of pairs{}, in which {}{}", describe_delimiter(grid),
        columns.result ? fmt::format("{} {} {} against {}{}", columns.name(*columns.result),
                                     role_of(columns.title(*columns.result)) == Sense::loser
                                         ? "names the loser of"
                                         : "is the result for",
                                     columns.name(columns.first), columns.name(columns.second),
                                     read_cells(pairs.cells, reading))
                       : describe_direction(columns, reading),
        columns.verb ? ", with the verb in " + columns.name(*columns.verb) : "");
    return true;
}

}  // namespace janken::importer
