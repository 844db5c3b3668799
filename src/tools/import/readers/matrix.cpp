#include <algorithm>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/import/detect/edges.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// The hands of one edge, each with its name there.
using Edge = std::map<HandId, Snippet>;

HandId add_to_edge(const Snippet& name, Edge& edge, Reading& reading) {
    const HandId hand = reading.hand(name);
    if (!edge.emplace(hand, name).second && !name.text.empty()) {
        reading.refuse(
            Code::repeated_hand,
            fmt::format("{} stands twice on one edge of the matrix", backquoted(name.text)),
            name.span);
    }
    return hand;
}

/// By column: its hand, if it has one. A column that has no row may hold remarks or sums.
std::vector<std::optional<HandId>> read_top_edge(const Grid& grid, const Edges& edges, Edge& top,
                                                 Reading& reading) {
    const GridRow& header = grid.rows[edges.header];
    const std::span<const GridRow> body = std::span(grid.rows).subspan(edges.header + 1);
    // Beside results in words, a column of numbers is a count.
    const bool in_words = reading.options.words.empty() && !reading.options.larger_wins &&
                          std::any_of(body.begin(), body.end(), [&](const GridRow& row) {
                              return result_of(row.text(edges.names + 1), {}).has_value();
                          });
    std::vector<std::optional<HandId>> hands(header.cells.size() + edges.shift);
    for (std::size_t column = edges.shift; column < hands.size(); ++column) {
        const Snippet& name = header.cells[column - edges.shift];
        const auto has_word = [&](const GridRow& row) {
            return result_of(row.text(column), {}).has_value();
        };
        const auto has_result = [&](const GridRow& row) {
            return result_of(row.text(column), reading.options) ||
                   (!in_words && is_code(row.text(column)));
        };
        if (column == edges.names || name.text.empty()) {
            continue;
        }
        const bool sums = is_sum(name.text) && std::none_of(body.begin(), body.end(), has_word);
        if (!sums &&
            (edges.side.contains(fold(name.text)) ||
             (column > edges.names && std::any_of(body.begin(), body.end(), has_result)))) {
            hands[column] = add_to_edge(name, top, reading);
        } else {
            reading.left_out.push_back("column " + backquoted(name.text));
        }
    }
    return hands;
}

/// Half a matrix can do without its first column and its last row.
bool has_both_halves(std::span<const ResultCell> cells, std::size_t hands) {
    std::vector<bool> filled(pair_count(hands));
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
void refuse_unmatched(const Edge& top, const Edge& side, Reading& reading) {
    std::vector<std::string> without_row;
    for (const auto& [hand, name] : top) {
        if (!side.contains(hand)) {
            without_row.push_back(backquoted(name.text));
        }
    }
    for (const auto& [hand, name] : side) {
        if (!top.contains(hand)) {
            reading.refuse(
                Code::unknown_hand, backquoted(name.text) + " has a row but no column", name.span,
                without_row.empty() ? "add its column, or remove the row"
                                    : "spell it as its column does; there is no row for " +
                                          list_of(without_row, "or", 4));
        }
    }
    const bool reported = !reading.unreadable.empty();
    for (const auto& [hand, name] : top) {
        if (!reported && !side.contains(hand)) {
            reading.refuse(Code::unknown_hand, backquoted(name.text) + " has a column but no row",
                           name.span, "add its row, or remove the column");
        }
    }
}

/// Makes each cell the result for its column's hand if the corner says so, and gives the edge's
/// name.
std::string_view follow_corner(const Snippet& corner, std::vector<ResultCell>& cells,
                               Reading& reading) {
    const Actor actor = actor_of(corner.text);
    if (actor == Actor::unclear) {
        reading.refuse(Code::bad_value, "cannot tell whether the rows or the columns attack",
                       corner.span,
                       "write `Attacker \\ Defender` if the rows do, and `Defender \\ Attacker` if "
                       "the columns do");
    }
    if (actor != Actor::column) {
        return "row";
    }
    for (ResultCell& cell : cells) {
        std::swap(cell.hand, cell.other);
    }
    return "column";
}

void read_between(const Grid& grid, const Edges& edges, Reading& reading) {
    for (std::size_t i = 0; i < edges.header; ++i) {
        reading.leave_out_line(grid.rows[i].span());
    }
    const GridRow& header = grid.rows[edges.header];
    if (!header.fault.empty()) {
        reading.refuse(Code::syntax, header.fault, header.span());
    }
    Edge top;
    Edge side;
    const std::vector<std::optional<HandId>> columns = read_top_edge(grid, edges, top, reading);
    std::vector<ResultCell> cells;
    for (const GridRow& row : std::span(grid.rows).subspan(edges.header + 1)) {
        const Snippet name = row.cell(edges.names);
        if (!reading.is_hand(name.text) && (row.filled() < 2 || is_sum(name.text))) {
            reading.leave_out_line(row.span());
            continue;
        }
        if (!admit_row(row, &header, reading)) {
            continue;
        }
        const HandId hand = add_to_edge(name, side, reading);
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (column < columns.size() && columns[column]) {
                cells.push_back({hand, *columns[column], &row.cells[column]});
            } else if (column > edges.names && header.text(column - edges.shift).empty() &&
                       !row.text(column).empty()) {
                reading.refuse(Code::bad_value, "no hand stands above this cell",
                               row.cells[column].span);
            }
        }
    }
    if (reading.options.blank || has_both_halves(cells, reading.names().size())) {
        refuse_unmatched(top, side, reading);
    }
    const std::string_view edge =
        follow_corner(edges.shift == 0 ? header.cell(edges.names) : Snippet{}, cells, reading);
    reading.shape = fmt::format("a matrix{}, in which a cell is the result for its {}'s hand{}",
                                describe_delimiter(grid), edge, read_cells(cells, reading));
}

/// "R", "Rck" and "vs Rock" all stand for "Rock".
bool stands_for(const std::string& written, const std::string& row) {
    std::string title = fold(written);
    const std::string name = fold(row);
    if (title.find(name) != std::string::npos) {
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
bool read_square(Grid grid, const Square& square, bool surely_one, Reading& reading) {
    for (std::size_t i = 0; i < square.titles.size(); ++i) {
        Snippet& title = grid.rows[square.edges.header].cells[square.titles[i]];
        if (!stands_for(title.text, square.names[i].text)) {
            if (surely_one) {
                reading.refuse(
                    Code::unknown_hand,
                    fmt::format("the columns are not the rows: {} stands where {} should",
                                backquoted(title.text), backquoted(square.names[i].text)),
                    title.span, "give each column the name of its row");
            }
            return surely_one;
        }
        title.text = square.names[i].text;
    }
    read_between(grid, square.edges, reading);
    reading.shape += "; its columns have other titles than its rows, and are matched by position";
    return true;
}

}  // namespace

bool read_matrix(const Grid& grid, Reading& reading) {
    const std::optional<Edges> edges = find_edges(grid, reading.options);
    if (edges && !has_results_for_names(grid, *edges, reading.options)) {
        read_between(grid, *edges, reading);
        return true;
    }
    if (const auto square = find_square(grid, reading.options)) {
        return read_square(grid, *square, edges || !grid.delimiter.empty(), reading);
    }
    if (edges) {
        reading.refuse(
            Code::unknown_hand,
            "the columns are not the rows: no line above these results names the same hands",
            grid.rows[edges->header].span(), "name the same hands along the top and down the side");
    }
    return edges.has_value();
}

}  // namespace janken::importer
