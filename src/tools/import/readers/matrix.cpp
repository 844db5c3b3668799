#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "tools/import/detect/edges.hpp"
#include "tools/import/names.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// The hands of one edge, each with its name there.
using Edge = std::map<HandId, Snippet>;

HandId add_to_edge(const Snippet& name, Edge& edge, Reading& reading) {
    const HandId hand = reading.define(name);
    if (!edge.emplace(hand, name).second && !name.text.empty()) {
        reading.refuse(
            Code::repeated_hand,
            fmt::format("{} stands twice on one edge of the matrix", backquoted(name.text)),
            name.span);
    }
    return hand;
}

/// The two names of a corner such as `attacker \ defender`, or none.
std::vector<std::string> names_in_corner(std::string_view corner) {
    const std::size_t mark = corner.find('\\');
    if (mark == std::string_view::npos || trim(corner.substr(0, mark)).empty() ||
        trim(corner.substr(mark + 1)).empty()) {
        return {};
    }
    return {std::string(trim(corner.substr(0, mark))), std::string(trim(corner.substr(mark + 1)))};
}

std::string sides_advice(std::string_view corner) {
    std::vector<std::string> sides = names_in_corner(corner);
    if (actor_of(corner) == Actor::column) {
        std::reverse(sides.begin(), sides.end());
    }
    return "if the rows are one side and the columns another, give " +
           (sides.empty() ? "--sides A,B" : typed_option("--sides", sides));
}

/// Whether each row has in that column about the sum or the mean of the numbers before it.
bool adds_up(std::span<const GridRow> body, std::size_t names, std::size_t column) {
    return ranges::all_of(body, [&](const GridRow& row) {
        std::vector<double> numbers;
        for (std::size_t i = names + 1; i < column; ++i) {
            if (const auto number = read_number(row.text(i))) {
                numbers.push_back(number->value);
            }
        }
        const auto given = read_number(row.text(column));
        if (!given || numbers.empty() || is_sum(row.text(names))) {
            return true;
        }
        const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
        const double sum = std::accumulate(numbers.begin(), numbers.end(), 0.0);
        const double slack = (*most - *least) / 4;
        const double mean = sum / static_cast<double>(numbers.size());
        return std::abs(given->value - mean) <= slack || std::abs(given->value - sum) <= slack;
    });
}

void refuse_doubtful_sum(const Snippet& name, Reading& reading) {
    reading.refuse(
        Code::bad_value,
        fmt::format("cannot tell whether {} is a hand or a total", backquoted(name.text)),
        name.span, "give a hand another name, and remove a total");
}

struct MatrixReader {
    const Grid& grid;
    const Edges& edges;
    Reading& reading;
    const Options& options = reading.options;
    const GridRow& header = grid.rows[edges.header];
    std::span<const GridRow> body = std::span(grid.rows).subspan(edges.header + 1);
    Edge top;
    Edge side;
    std::vector<std::optional<HandId>> columns;  ///< By place. The others hold remarks or sums.
    bool has_sums = false;
    std::vector<ResultCell> cells;
    std::deque<Snippet> missing;

    const std::string& title(std::size_t column) const { return header.text(column - edges.shift); }

    template <typename Test>
    bool any_cell(std::size_t column, Test test) const {
        return ranges::any_of(body, [&](const GridRow& row) { return test(row.text(column)); });
    }

    /// A total has the title of one and no results in words. Where it could be a hand, it must also
    /// come after the hands, and add up.
    bool is_total(std::size_t column) {
        if (!is_sum(title(column)) || any_cell(column, [&](const std::string& text) {
                return !is_code(text) && result_of(text, options);
            })) {
            return false;
        }
        const auto is_other = [&](const std::string& text) {
            return !is_filler(text) && !result_of(text, options);
        };
        const bool could_be_hand =
            (options.has_numbers() || (!options.words.empty() && !any_cell(column, is_other))) &&
            column > edges.names &&
            (options.has_sides() || edges.side.contains(fold(title(column))));
        if (!could_be_hand) {
            return true;
        }
        std::size_t end = column;
        while (is_sum(title(end))) {
            ++end;
        }
        if (any_cell(end, is_code)) {
            return false;
        }
        if (!has_sums && !adds_up(body, edges.names, column)) {
            refuse_doubtful_sum(header.cell(column - edges.shift), reading);
        }
        return true;
    }

    void read_top_edge() {
        // Beside results in words, a column of numbers is a count.
        const bool in_words =
            options.words.empty() && !options.has_numbers() &&
            any_cell(edges.names + 1, [](const std::string& text) { return result_of(text, {}); });
        columns.resize(header.cells.size() + edges.shift);
        for (std::size_t column = edges.shift; column < columns.size(); ++column) {
            if (column == edges.names || title(column).empty()) {
                continue;
            }
            const std::string name = fold(title(column));
            const auto is_result = [&](const std::string& text) {
                return result_of(text, options) || (!in_words && is_code(text)) ||
                       fold(text) == name;
            };
            const auto holds_hand = [&] {
                // With sides no row vouches for a column, so any of them could be a hand's.
                return edges.side.contains(name) ||
                       (column > edges.names &&
                        (options.has_sides() || any_cell(column, is_result)));
            };
            const bool sums = is_total(column);
            has_sums = has_sums || sums;
            if (!sums && holds_hand()) {
                columns[column] = add_to_edge(header.cells[column - edges.shift], top, reading);
            } else {
                reading.left_out.push_back("column " + backquoted(title(column)));
            }
        }
    }

    /// With sides, no column vouches for a row's hand, so only the last rows can be anything else.
    bool is_remark(const GridRow& row, const GridRow* last_of_results) {
        const Snippet name = row.cell(edges.names);
        if (reading.is_hand(name.text) || (row.filled() > 1 && !is_sum(name.text))) {
            return false;
        }
        if (!options.has_sides() || name.text.empty()) {
            return true;
        }
        if (&row > last_of_results && row.filled() > 1 && !has_sums) {
            refuse_doubtful_sum(name, reading);
        } else if (&row > last_of_results && row.filled() < 2 && options.blank) {
            reading.refuse(Code::bad_value, "cannot tell whether this is a hand or a remark",
                           row.span(), "give a hand one of its numbers, and remove a remark");
        }
        return &row > last_of_results || is_aside(row, nullptr);
    }

    void read_row(const GridRow& row) {
        const HandId hand = add_to_edge(row.cell(edges.names), side, reading);
        const IsHand is_hand = [&](const std::string& name) { return edges.side.contains(name); };
        const std::size_t width =
            std::max(row.cells.size(), options.has_sides() ? columns.size() : 0);
        missing.push_back({"", row.span()});
        for (std::size_t column = 0; column < width; ++column) {
            if (column < columns.size() && columns[column]) {
                cells.push_back({hand, *columns[column], std::nullopt,
                                 column < row.cells.size() ? &row.cells[column] : &missing.back()});
            } else if (column == edges.names || row.text(column).empty()) {
                continue;
            } else if (column > edges.names && title(column).empty()) {
                reading.refuse(Code::bad_value, "no hand stands above this cell",
                               row.cells[column].span);
            } else if (holds_hands(row.text(column), is_hand, fold(row.text(edges.names)))) {
                reading.refuse(Code::bad_value, "this names a hand, in a column that is no hand's",
                               row.cells[column].span,
                               "say it in the matrix, and remove the column");
            }
        }
    }

    /// Half a matrix can do without its first column and its last row.
    bool has_both_halves() const {
        std::vector<bool> filled(pair_count(reading.names().size()));
        for (const ResultCell& result : cells) {
            if (result.hand != result.other && !is_filler(result.cell->text)) {
                if (filled[pair_index(result.hand, result.other)]) {
                    return true;
                }
                filled[pair_index(result.hand, result.other)] = true;
            }
        }
        return false;
    }

    /// A name that is spelt differently on the two edges would pass for two hands that draw.
    void refuse_unmatched() {
        const std::string shape = top.size() == side.size()
                                      ? ""
                                      : "; the table is not square, and " + reading.sides_advice;
        std::vector<std::string> without_row;
        for (const auto& [hand, name] : top) {
            if (!side.contains(hand)) {
                without_row.push_back(backquoted(name.text));
            }
        }
        for (const auto& [hand, name] : side) {
            if (!top.contains(hand)) {
                reading.refuse(
                    Code::unknown_hand, backquoted(name.text) + " has a row but no column",
                    name.span,
                    (without_row.empty() ? "add its column, or remove the row"
                                         : "spell it as its column does; there is no row for " +
                                               list_of(without_row, "or", 4)) +
                        shape);
            }
        }
        const bool reported = !reading.unreadable.empty();
        for (const auto& [hand, name] : top) {
            if (!reported && !side.contains(hand)) {
                reading.refuse(Code::unknown_hand,
                               backquoted(name.text) + " has a column but no row", name.span,
                               "add its row, or remove the column" + shape);
            }
        }
    }

    /// Whether the corner makes each cell the result for its column's hand.
    bool is_for_columns(const Snippet& corner) {
        if (options.has_sides()) {
            const std::string turned = options.sides[1] + " \\ " + options.sides[0];
            const std::vector<std::string> named = names_in_corner(fold(corner.text));
            const std::string straight = options.sides[0] + " \\ " + options.sides[1];
            const bool columns_act = actor_of(corner.text) == Actor::column;
            const bool is_turned = named == names_in_corner(fold(turned)) ||
                                   (columns_act && actor_of(turned) == Actor::column);
            if (columns_act && !is_turned && named != names_in_corner(fold(straight))) {
                reading.refuse(
                    Code::bad_value,
                    "the corner says that the columns attack, but not which side they are",
                    corner.span,
                    fmt::format("write {} if a cell is its column's result, and {} if "
                                "it is its row's",
                                backquoted(turned), backquoted(straight)));
            }
            return is_turned;
        }
        const Actor actor = actor_of(corner.text);
        if (actor == Actor::unclear) {
            reading.refuse(
                Code::bad_value, "cannot tell whether the rows or the columns attack", corner.span,
                "write `Attacker \\ Defender` if the rows do, and `Defender \\ Attacker` if "
                "the columns do");
        }
        return actor == Actor::column;
    }

    void read() {
        for (std::size_t i = 0; i < edges.header; ++i) {
            reading.leave_out_line(grid.rows[i].span());
        }
        if (!header.fault.empty()) {
            reading.refuse(Code::syntax, header.fault, header.span());
        }
        const Snippet corner = edges.shift == 0 ? header.cell(edges.names) : Snippet{};
        reading.sides_advice = options.has_sides() ? "" : sides_advice(corner.text);
        read_top_edge();
        const GridRow* last_of_results = &header;
        for (const GridRow& row : body) {
            last_of_results =
                row.filled() > 1 && !is_sum(row.text(edges.names)) ? &row : last_of_results;
        }
        for (const GridRow& row : body) {
            if (is_remark(row, last_of_results)) {
                reading.leave_out_line(row.span());
            } else if (admit_row(row, &header, reading)) {
                read_row(row);
            }
        }
        if (!options.has_sides() && (options.blank || has_both_halves())) {
            refuse_unmatched();
        }
        const bool for_columns = is_for_columns(corner);
        for (ResultCell& cell : std::span(cells).first(for_columns ? cells.size() : 0)) {
            std::swap(cell.hand, cell.other);
        }
        reading.shape = fmt::format("a matrix{}, in which a cell is the result for its {}'s hand{}",
                                    describe_delimiter(grid), for_columns ? "column" : "row",
                                    read_cells(cells, reading));
        if (options.chart && !options.has_sides() && !names_in_corner(corner.text).empty() &&
            !fold(corner.text).starts_with("row")) {
            reading.remarks.push_back("both players choose a row, and the larger number wins; " +
                                      reading.sides_advice + " --even N");
        }
    }
};

/// "R", "Rck" and "vs Rock" all stand for "Rock", as "Rock" does for "🪨 Rock".
bool stands_for(const std::string& written, const std::string& row) {
    std::string title = fold(written);
    const std::string name = fold(row);
    if (title.find(name) != std::string::npos || (title.size() > 2 && name.ends_with(title))) {
        return true;
    }
    std::erase(title, '.');
    std::size_t matched = 0;
    for (const char byte : name) {
        matched += matched < title.size() && title[matched] == byte ? 1U : 0U;
    }
    return !title.empty() && matched == title.size() &&
           first_code_point(title).value == first_code_point(name).value;
}

/// Matches columns with rows by position. Other data in JSON may well be square, so there it is not
/// taken for a matrix unless it matches or is `surely_one`.
bool read_square(Grid grid, const Rectangle& square, bool surely_one, Reading& reading) {
    GridRow& header = grid.rows[square.edges.header];
    const std::string advice = sides_advice(header.text(0));
    for (std::size_t i = 0; i < square.titles.size(); ++i) {
        Snippet& title = header.cells[square.titles[i]];
        if (!stands_for(title.text, square.names[i].text)) {
            if (surely_one) {
                reading.refuse(
                    Code::unknown_hand,
                    fmt::format("the columns are not the rows: {} stands where {} should",
                                backquoted(title.text), backquoted(square.names[i].text)),
                    title.span, "give each column the name of its row; " + advice);
            }
            return surely_one;
        }
        title.text = square.names[i].text;
    }
    MatrixReader{grid, square.edges, reading}.read();
    reading.shape += "; its columns have other titles than its rows, and are matched by position";
    return true;
}

/// A table whose names look like results would otherwise be read as pairs, with results for hands.
bool refuse_unclear_header(const Grid& grid, Reading& reading) {
    std::set<std::string> names;
    const auto is_new = [&](const GridRow& row) { return names.insert(fold(row.text(0))).second; };
    const auto starts_with_result = [&](const GridRow& row) {
        return !is_filler(row.text(1)) && is_cell_text(row.text(1), reading.options);
    };
    if (!ranges::all_of(grid.rows, is_new) || ranges::none_of(grid.rows, starts_with_result)) {
        return false;
    }
    const auto header =
        ranges::find_if(grid.rows, [](const GridRow& row) { return !row.text(1).empty(); });
    reading.refuse(Code::bad_value, "cannot tell whether this row names the columns",
                   header->span(),
                   "if it does, write `A \\ B` in its first cell, with your sides; for a table of "
                   "pairs, give --columns");
    return true;
}

}  // namespace

bool read_matrix(const Grid& grid, Reading& reading) {
    const Options& options = reading.options;
    if (const auto whole = options.has_sides() ? std::nullopt : with_both_edges(grid, options)) {
        MatrixReader{whole->first, whole->second, reading}.read();
        reading.shape +=
            "; only one edge has names, and the other is taken to be in the same order";
        return true;
    }
    if (const auto rectangle = options.has_sides() ? find_rectangle(grid, options) : std::nullopt) {
        MatrixReader{grid, rectangle->edges, reading}.read();
        return true;
    }
    const std::optional<Edges> edges = find_edges(grid, options);
    if (edges && !has_results_for_names(grid, *edges, options)) {
        MatrixReader{grid, *edges, reading}.read();
        return true;
    }
    if (options.has_sides() && refuse_unclear_header(grid, reading)) {
        return true;
    }
    if (const auto square = find_rectangle(grid, options); square && square->is_square()) {
        return read_square(grid, *square, edges || !grid.delimiter.empty(), reading);
    }
    if (edges && !refuse_rectangle(grid, reading)) {
        reading.refuse(
            Code::unknown_hand,
            "the columns are not the rows: no line above these results names the same hands",
            grid.rows[edges->header].span(), "name the same hands along the top and down the side");
    }
    return edges.has_value();
}

bool refuse_rectangle(const Grid& grid, Reading& reading) {
    const std::optional<Rectangle> rectangle = find_rectangle(grid, reading.options);
    if (rectangle) {
        const GridRow& header = grid.rows[rectangle->edges.header];
        reading.refuse(
            Code::unknown_hand,
            fmt::format("the columns are not the rows: with {} and {}, the table is not square",
                        count_of(rectangle->names.size(), "row"),
                        count_of(rectangle->titles.size(), "column")),
            header.cells[rectangle->titles[0]].span, sides_advice(header.text(0)));
    }
    return rectangle.has_value();
}

}  // namespace janken::importer
