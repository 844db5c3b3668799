#include "tools/import/detect/columns.hpp"

#include <algorithm>
#include <set>

#include "janken/text/fold.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

constexpr std::size_t most_pair_columns = 32;

using Rows = std::span<const GridRow>;

std::optional<std::size_t> titled(const GridRow* header, Sense role) {
    for (std::size_t i = 0; header != nullptr && i < header->cells.size(); ++i) {
        if (role_of(header->text(i)) == role) {
            return i;
        }
    }
    return std::nullopt;
}

std::set<std::string> names_in(Rows rows, std::size_t column) {
    std::set<std::string> names;
    for (const GridRow& row : rows) {
        names.insert(fold(row.text(column)));
    }
    names.erase("");
    return names;
}

bool share_a_name(Rows rows, std::size_t a, std::size_t b) {
    const std::set<std::string> names = names_in(rows, a);
    return std::any_of(rows.begin(), rows.end(),
                       [&](const GridRow& row) { return names.contains(fold(row.text(b))); });
}

template <typename Test>
bool mostly(Rows rows, Test test) {
    return 2 * static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), test)) >
           rows.size();
}

/// Takes a header that names the winner's column and the loser's.
bool hands_by_title(Columns& columns) {
    const Rows rows = columns.body;
    for (std::size_t i = 0; i + 1 < rows.size() && i < 20; ++i) {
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
        const Rows body = rows.subspan(i + 1);
        // Other titles than these two may be data, as in `hand,beats,foot`, or a table of scores.
        const bool is_plain = titled(row, Sense::winner) && titled(row, Sense::loser);
        if (winner && loser && (is_plain || share_a_name(body, *winner, *loser))) {
            columns = {row, body, *winner, *loser};
            return true;
        }
    }
    return false;
}

/// Takes the two columns with the most names in common, words before numbers and early before late.
bool hands_by_overlap(Columns& columns, std::size_t width, bool winner_is_a_result) {
    std::vector<std::set<std::string>> names;
    for (std::size_t column = 0; column < width; ++column) {
        names.push_back(names_in(columns.body, column));
        if (winner_is_a_result &&
            (names.back().contains("winner") || names.back().contains("result"))) {
            names.back().clear();
        }
    }
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t b = 1; b < width; ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            std::pair<std::size_t, std::size_t> shared;
            for (const std::string& name : names[a]) {
                (is_code(name) ? shared.second : shared.first) += names[b].count(name);
            }
            if (shared > best) {
                best = shared;
                columns.first = a;
                columns.second = b;
            }
        }
    }
    return best.first + best.second > 0;
}

/// A row above the pairs names no hand that the rows below it do; the last such row is the header.
void skip_titles(Columns& columns) {
    for (int skipped = 0; skipped < 20 && columns.body.size() > 2; ++skipped) {
        const GridRow& row = columns.body.front();
        const Rows below = columns.body.subspan(1);
        std::set<std::string> hands = names_in(below, columns.first);
        hands.merge(names_in(below, columns.second));
        if (hands.contains(fold(row.text(columns.first))) ||
            hands.contains(fold(row.text(columns.second)))) {
            return;
        }
        columns.header = row.filled() > 1 ? &row : nullptr;
        columns.body = below;
    }
}

void find_result_and_verb(Columns& columns, const Options& options) {
    std::vector<std::size_t> codes;
    std::vector<std::size_t> texts;
    for (std::size_t column = 0; column < columns.width; ++column) {
        if (columns.uses(column) || names_in(columns.body, column).empty()) {
            continue;
        }
        const Sense role = role_of(columns.header != nullptr ? columns.header->text(column) : "");
        const bool says_results = mostly(columns.body, [&](const GridRow& row) {
            const std::string word = fold(row.text(column));
            return word != "beats" && result_of(word, options).has_value();
        });
        if (!columns.result && (role == Sense::result || role == Sense::winner || says_results)) {
            columns.result = column;
        } else if (role == Sense::verb) {
            columns.verb = column;
        } else if (mostly(columns.body,
                          [&](const GridRow& row) { return is_code(row.text(column)); })) {
            codes.push_back(column);
        } else if (columns.header == nullptr ||
                   (column > columns.first && column < columns.second)) {
            texts.push_back(column);
        }
    }
    // Numbers after two hands may turn the pair round, so they are not passed over as a remark.
    const bool names_the_winner = titled(columns.header, Sense::loser).has_value() ||
                                  titled(columns.header, Sense::beats).has_value();
    const auto late_code = std::upper_bound(codes.begin(), codes.end(), columns.first);
    if (!columns.result && !names_the_winner && late_code != codes.end()) {
        columns.result = *late_code;
    }
    if (!columns.verb && !columns.result && !texts.empty()) {
        columns.verb = texts.front();
    }
}

/// As in `Type,Weakness`, but not in `strong,weak` or where a result says who wins.
bool second_lists_winners(const Columns& columns) {
    const Sense first = role_of(columns.header->text(columns.first));
    return !columns.result && (first == Sense::other || first == Sense::name) &&
           lists_winners(columns.header->text(columns.second));
}

/// Words with spaces between them are sentences, unless they are plainly something else.
bool is_prose(const Grid& grid, const Columns& columns) {
    if (!is_spaced(grid)) {
        return false;
    }
    const bool even =
        mostly(columns.body, [&](const GridRow& row) { return row.cells.size() == columns.width; });
    return !even || (columns.width > 2 && columns.result != columns.width - 1);
}

}  // namespace

std::optional<Columns> find_columns(const Grid& grid, const Options& options) {
    Columns columns{.body = grid.rows};
    std::size_t width = 0;
    for (const GridRow& row : grid.rows) {
        width = std::max(width, row.cells.size());
    }
    if (width < 2 || width > most_pair_columns) {
        return std::nullopt;
    }
    const bool by_title = hands_by_title(columns);
    if (!by_title) {
        const bool lone_pair = grid.rows.size() == 1 && width == 2;
        if (!lone_pair && !hands_by_overlap(columns, width, true) &&
            !hands_by_overlap(columns, width, false)) {
            return std::nullopt;
        }
        skip_titles(columns);
    }
    for (const GridRow& row : columns.body) {
        columns.width = std::max(columns.width, row.cells.size());
    }
    find_result_and_verb(columns, options);
    if (!by_title && columns.header != nullptr &&
        (are_in_reverse_order(columns.header->text(columns.first),
                              columns.header->text(columns.second)) ||
         second_lists_winners(columns) || titled(columns.header, Sense::winner) == columns.second ||
         titled(columns.header, Sense::loser) == columns.first)) {
        std::swap(columns.first, columns.second);
    }
    // A third column of hands makes a list of some other kind.
    const std::set<std::string> hands = names_in(columns.body, columns.first);
    const auto lists_more = [&](const GridRow& row) {
        return columns.verb && hands.contains(fold(row.text(*columns.verb)));
    };
    if (is_prose(grid, columns) || (!by_title && mostly(columns.body, lists_more))) {
        return std::nullopt;
    }
    return columns;
}

}  // namespace janken::importer
