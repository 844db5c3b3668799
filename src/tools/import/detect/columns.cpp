#include "tools/import/detect/columns.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/question.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

using Rows = std::span<const GridRow>;

std::optional<std::size_t> titled(const GridRow* header, Sense role) {
    for (std::size_t i = 0; header != nullptr && i < header->cells.size(); ++i) {
        if (role_of(header->text(i)) == role) {
            return i;
        }
    }
    return std::nullopt;
}

/// How many names two columns share: those that can only be hands, then words such as `d`, and then
/// whole numbers.
using Overlap = std::array<std::size_t, 3>;

Overlap overlap_of(const Tally& a, const Tally& b) {
    Overlap shared{};
    for (const auto& value : a) {
        const std::string& name = value.first;
        if (!b.contains(name) || is_filler(name)) {
            continue;
        }
        if (is_code(name)) {
            shared[2] += whole_number(name) ? 1U : 0U;
        } else {
            ++shared.at(result_of(name, {}) ? 1 : 0);
        }
    }
    return shared;
}

/// How many different pairs of names the first rows have. A column that names each row's winner
/// overlaps with the hands too, but makes fewer.
std::size_t count_pairs(Rows rows, std::size_t a, std::size_t b) {
    constexpr std::size_t sample = 200;
    std::set<std::pair<std::string, std::string>> pairs;
    for (const GridRow& row : rows.first(std::min(rows.size(), sample))) {
        const std::string first = fold(row.text(a));
        const std::string second = fold(row.text(b));
        const auto is_name = [](const std::string& text) {
            return !is_filler(text) && (text.size() == 1 || !result_of(text, {}));
        };
        if (first != second && is_name(first) && is_name(second)) {
            pairs.insert(std::minmax(first, second));
        }
    }
    return pairs.size();
}

/// Of the columns that overlap, takes the two that make the most pairs, early before late. To the
/// right of a column of names, numbers and results are not hands.
Overlap hands_by_overlap(Columns& columns, const std::vector<Tally>& tallies, bool may_be_results) {
    std::vector<bool> is_usable;
    std::size_t first_of_names = tallies.size();
    for (const Tally& tally : tallies) {
        const bool names_results =
            tally.contains("winner") || tally.contains("loser") || tally.contains("result");
        if (mostly(tally, [](const std::string& text) { return !is_cell_text(text, {}); }) &&
            tally.size() > 1) {
            first_of_names = std::min(first_of_names, is_usable.size());
        }
        is_usable.push_back(may_be_results || !names_results);
    }
    std::pair<std::size_t, Overlap> best{};
    for (std::size_t b = 1; b < tallies.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const Overlap shared =
                is_usable[a] && is_usable[b] ? overlap_of(tallies[a], tallies[b]) : Overlap{};
            const std::pair fit{shared[0] > 0 ? count_pairs(columns.body, a, b) : 0, shared};
            if (fit > best && (shared[0] > 0 || a <= first_of_names)) {
                best = fit;
                columns.first = a;
                columns.second = b;
            }
        }
    }
    return best.second;
}

/// Takes a header that names the winner's column and the loser's.
std::optional<Columns> hands_by_title(Rows rows, const std::vector<Tally>& tallies,
                                      bool has_names) {
    for (std::size_t i = 0; i + 1 < rows.size() && i < most_title_rows; ++i) {
        const GridRow* const row = &rows[i];
        const auto find = [&](Sense role, Sense other) {
            return titled(row, role) ? titled(row, role) : titled(row, other);
        };
        auto winner = find(Sense::winner, Sense::name);
        auto loser = find(Sense::loser, Sense::beats);
        if (!loser && titled(row, Sense::loses_to)) {
            loser = titled(row, Sense::name);
            winner = titled(row, Sense::loses_to);
        }
        if (!winner || !loser || (has_names && mostly(tallies[*loser], is_code))) {
            continue;
        }
        // Other titles than these two may be data, as in `hand,beats,foot`, or a table of scores.
        const bool is_plain = titled(row, Sense::winner) && titled(row, Sense::loser);
        if (is_plain || overlap_of(tallies[*winner], tallies[*loser]) > Overlap{}) {
            return Columns{row, rows.subspan(i + 1), *winner, *loser, true};
        }
    }
    return std::nullopt;
}

/// A row above the pairs names no hand that the rows below it do; the last such row is the header.
void skip_titles(Columns& columns) {
    Tally below = tally_of(columns.body, columns.first);
    for (const auto& [name, count] : tally_of(columns.body, columns.second)) {
        below[name] += count;
    }
    for (std::size_t skipped = 0; skipped < most_title_rows; ++skipped) {
        const GridRow& row = columns.body.front();
        const bool has_role = titled(&row, Sense::result) || titled(&row, Sense::winner) ||
                              titled(&row, Sense::loser);
        std::size_t elsewhere = 0;
        for (const std::size_t column : {columns.first, columns.second}) {
            below[fold(row.text(column))] -= row.text(column).empty() ? 0U : 1U;
        }
        for (const std::size_t column : {columns.first, columns.second}) {
            elsewhere += below[fold(row.text(column))];
        }
        if (elsewhere > 0 || columns.body.size() <= (has_role ? 1 : 2)) {
            return;
        }
        columns.header = row.filled() > 1 ? &row : nullptr;
        columns.body = columns.body.subspan(1);
    }
}

/// As in `player2,player1` and `Type,Weakness`, but not in `strong,weak`.
void follow_titles(Columns& columns) {
    const std::string& left = columns.title(columns.first);
    const std::string& right = columns.title(columns.second);
    const Sense first = role_of(left);
    const Sense second = role_of(right);
    const bool second_wins = second == Sense::winner || first == Sense::loser ||
                             ((first == Sense::other || first == Sense::name) &&
                              lists_winners(right) && !titled(columns.header, Sense::result));
    columns.is_directed =
        second_wins || first == Sense::winner || second == Sense::loser || second == Sense::beats;
    if (second_wins || are_in_reverse_order(left, right)) {
        std::swap(columns.first, columns.second);
    }
}

/// A number is a column's place, and any other word its title.
std::optional<std::size_t> column_named(const std::string& word, const GridRow& header,
                                        std::size_t width) {
    if (const auto place = whole_number(fold(word));
        place && *place >= 1 && static_cast<std::size_t>(*place) <= width) {
        return static_cast<std::size_t>(*place) - 1;
    }
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (names_title(word, header.text(column))) {
            return column;
        }
    }
    return std::nullopt;
}

Columns columns_as_given(Rows rows, std::size_t width, const Options& options) {
    const std::vector<std::string>& words = options.columns;
    for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
        std::vector<std::size_t> found;
        for (const std::string& word : words) {
            const auto column = column_named(word, rows[i], width);
            if (column && !ranges::contains(found, column)) {
                found.push_back(*column);
            }
        }
        if (found.size() < words.size()) {
            continue;
        }
        Columns columns{&rows[i], rows.subspan(i + 1), found[0], found[1], true};
        if (ranges::all_of(words, [&](const std::string& word) {
                return column_named(word, {}, width).has_value();
            })) {
            columns = {nullptr, rows, found[0], found[1], true};
            skip_titles(columns);
        }
        columns.result = found.size() > 2 ? std::optional(found[2]) : std::nullopt;
        columns.second_score = found.size() > 3 ? std::optional(found[3]) : std::nullopt;
        return columns;
    }
    const GridRow& header = *ranges::max_element(
        rows, [](const auto& a, const auto& b) { return a.cells.size() < b.cells.size(); });
    std::vector<std::string> titles;
    for (const Snippet& cell : header.cells) {
        titles.push_back(backquoted(cell.text));
    }
    throw Failure(Blame::call, fmt::format("{} does not name {} columns; they are {}, or 1 to {}",
                                           typed_option("--columns", words), words.size(),
                                           list_of(titles), width));
}

std::size_t width_of(Rows rows) {
    std::size_t width = 0;
    for (const GridRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

std::optional<Columns> columns_unasked(Rows rows, std::size_t width, const Options& options) {
    std::vector<Tally> tallies;
    for (std::size_t column = 0; column < width; ++column) {
        tallies.push_back(tally_of(rows, column));
    }
    Columns columns{.body = rows};
    Overlap overlap = hands_by_overlap(columns, tallies, false);
    if (overlap == Overlap{}) {
        overlap = hands_by_overlap(columns, tallies, true);
    }
    if (auto by_title = hands_by_title(rows, tallies, overlap[0] > 0)) {
        return by_title;
    }
    // Two sides need have no hand in common.
    const bool is_lone_pair = rows.size() == 1 && width == 2;
    if (overlap == Overlap{} && !is_lone_pair && !(options.has_sides() && width == 3)) {
        return std::nullopt;
    }
    skip_titles(columns);
    follow_titles(columns);
    return columns;
}

}  // namespace

const std::string& Columns::title(std::size_t column) const {
    static const GridRow none;
    return (header != nullptr ? *header : none).text(column);
}

std::string Columns::name(std::size_t column) const {
    return title(column).empty() ? fmt::format("column {}", column + 1)
                                 : "column " + backquoted(title(column));
}

std::optional<Outcome> Columns::outcome_in(const GridRow& row, std::size_t column,
                                           const Options& options) const {
    const std::string text = fold(row.text(column));
    const bool is_first = text == fold(row.text(first));
    const bool is_second = text == fold(row.text(second));
    const std::optional<Outcome> word = result_of(text, options);
    if (!is_first && !is_second) {
        return word;
    }
    // A hand may be called `d` or `1`.
    const Sense role = role_of(title(column));
    if ((word || is_code(text)) &&
        (!options.words.empty() || (role != Sense::winner && role != Sense::loser))) {
        return word;
    }
    if (is_first && is_second) {
        return Outcome::draw;
    }
    return is_first == (role == Sense::loser) ? Outcome::loss : Outcome::win;
}

std::optional<Columns> find_columns(const Grid& grid, const Options& options) {
    const std::size_t width = width_of(grid.rows);
    if (width < 2 || (options.columns.empty() && width > most_columns)) {
        return std::nullopt;
    }
    std::optional<Columns> columns = options.columns.empty()
                                         ? columns_unasked(grid.rows, width, options)
                                         : columns_as_given(grid.rows, width, options);
    if (columns) {
        columns->width = std::max(
            width_of(columns->body),
            columns->header != nullptr && !is_spaced(grid) ? columns->header->cells.size() : 0);
    }
    return columns;
}

}  // namespace janken::importer
