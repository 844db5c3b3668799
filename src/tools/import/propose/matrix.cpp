// A matrix has its hands on two edges, on one, or on none. Two edges may hold the same names, names
// and their abbreviations, or the different hands of two sides.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/columns.hpp"
#include "tools/import/propose/edges.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

/// Turns the part if its corner says so, and takes the corner for a label.
void follow_corner(const Snippet& corner, const Options& options, Part& part) {
    const std::vector<std::string> names = names_in_corner(fold(corner.text));
    std::optional<bool> is_turned = columns_attack(corner.text);
    if (options.has_sides()) {
        const std::vector sides{fold(options.sides[0]), fold(options.sides[1])};
        if (names.size() == 2 && std::is_permutation(names.begin(), names.end(), sides.begin())) {
            is_turned = names != sides;
        } else if (is_turned == true && columns_attack(sides[1] + " \\ " + sides[0]) != true) {
            ask_about_direction(corner, options);  // It does not say which side the attackers are.
        }
    }
    part.labels.push_back(corner);
    part.is_directed = is_turned || (!names.empty() && !may_run_backwards(names[0]));
    if (is_turned == true && !options.transpose) {
        part.options.push_back({"transpose"});
    }
}

Part matrix_part(Matrix matrix, const Options& options, Part part, std::string_view remark) {
    const bool is_turned = options.transpose.value_or(!part.options.empty());
    part.shape = fmt::format("a matrix{}, in which a cell is the result for its {}'s hand{}",
                             matrix.grid->separation(), is_turned ? "column" : "row", remark);
    for (const std::vector<Line>* edge : {&matrix.columns, &matrix.rows}) {
        Names seen;
        for (const Line& line : *edge) {
            part.hands.push_back(line.name);
            if (!seen.insert(fold(line.name.text)).second && !line.name.text.empty()) {
                part.unreadable.add(
                    Code::repeated_hand,
                    backquoted(line.name.text) + " stands twice on one edge of the matrix",
                    {matrix.grid->source, line.name.span});
            }
        }
    }
    part.layout = std::move(matrix);
    return part;
}

[[noreturn]] void ask_if_hand(const Snippet& name, std::string_view other) {
    throw Question(name.span,
                   fmt::format("cannot tell whether {} is a hand or {}; if it is a hand, give it "
                               "another name or more results",
                               backquoted(name.text), other),
                   {{drop_option({std::string(name.text)})}});
}

/// "R", "Rck" and "vs Rock" all stand for "Rock", as "Rock" does for "🪨 Rock".
bool stands_for(const Line& column, const Line& row) {
    std::string title = fold(column.name.text);
    const std::string name = fold(row.name.text);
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

/// Sorts the rows and the columns under two edges into hands, totals and remarks.
class MatrixFinder {
public:
    MatrixFinder(const GridPtr& grid, Edges edges, const Options& options)
        : grid_(*grid),
          edges_(std::move(edges)),
          options_(options),
          matrix_{grid, {}, {}, options.has_sides()} {}

    Part find() {
        leave_out_titles(grid_, &header_, part_);
        admit_row(grid_, header_, nullptr, part_, true);
        find_columns();
        find_rows();
        const bool is_by_position = !options_.has_sides() && match_edges();
        follow_corner(title(edges_.names), options_, part_);
        return matrix_part(
            std::move(matrix_), options_, std::move(part_),
            is_by_position
                ? "; its columns have other titles than its rows, and are matched by position"
                : "");
    }

private:
    void report(Code code, const std::string& message, Span span, const std::string& help = "") {
        part_.unreadable.add(code, message, {grid_.source, span}, help);
    }

    Snippet title(std::size_t column) const { return grid_.cell(header_, column - edges_.shift); }

    bool any_cell(std::size_t column, const std::function<bool(std::string_view)>& test) const {
        return ranges::any_of(body_, [&](const Row& row) {
            return !row.text(column).empty() && test(row.text(column));
        });
    }

    /// A total has the title of one, and no results in words. Where a title such as `Score` could
    /// be a hand's, it is one if other hands follow it, and janken asks if none does.
    bool is_total_column(std::size_t column) const {
        const std::string_view name = title(column).text;
        if (!is_total(name) || any_cell(column, [&](std::string_view text) {
                return !is_code(text) && is_result(text, options_);
            })) {
            return false;
        }
        if (is_surely_total(name) || column < edges_.names ||
            !(options_.has_sides() || edges_.side.contains(fold(name)))) {
            return true;
        }
        std::size_t last = column;
        while (is_total(title(last + 1).text)) {
            ++last;
        }
        if (!any_cell(last + 1, is_code)) {
            ask_if_hand(title(last), "a total");
        }
        return false;
    }

    void find_columns() {
        // Beside results in words, a column of numbers is a count.
        const bool in_words = options_.values.empty() && !options_.has_numbers() &&
                              any_cell(edges_.names + 1, [](std::string_view text) {
                                  return result_of(text).has_value();
                              });
        is_hand_.resize(header_.cells.size() + edges_.shift);
        for (std::size_t column = 0; column < is_hand_.size(); ++column) {
            const std::string name = fold(title(column).text);
            const auto is_a_result = [&](std::string_view text) {
                return is_result(text, options_) || (!in_words && is_code(text)) ||
                       fold(text) == name;
            };
            if (column == edges_.names || name.empty() || options_.drops(name)) {
                is_hand_[column] = column == edges_.names || !name.empty();
                continue;
            }
            // Unless the rows vouch for the columns, any of them could be a hand's.
            is_hand_[column] =
                !is_total_column(column) &&
                (edges_.side.contains(name) ||
                 (column > edges_.names && (!edges_.are_shared || any_cell(column, is_a_result))));
            if (is_hand_[column]) {
                matrix_.columns.push_back({column, title(column)});
                top_.insert(name);
            } else {
                part_.left_out.push_back("column " + backquoted(title(column).text));
            }
        }
    }

    void report_stray_cells(const Row& row) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Snippet cell = grid_.cell(row, column);
            if (cell.text.empty() || (column < is_hand_.size() && is_hand_[column])) {
                continue;
            }
            if (column > edges_.names && title(column).text.empty()) {
                report(Code::bad_value, "no hand stands above this cell", cell.span);
            } else if (holds_hands(cell.text, edges_.side, fold(row.text(edges_.names)))) {
                report(Code::bad_value, "this names a hand, in a column that is no hand's",
                       cell.span, "say it in the matrix, and remove the column");
            }
        }
    }

    /// A row is a hand's if it has results or a column. With sides, only the last rows can be
    /// remarks.
    void find_rows() {
        const auto has_results = [&](const Row& row) {
            return filled_cells(row) > 1 && !is_total(row.text(edges_.names));
        };
        const auto last = std::find_if(body_.rbegin(), body_.rend(), has_results);
        for (const Row& row : body_) {
            const Snippet name = grid_.cell(row, edges_.names);
            const bool is_named = top_.contains(fold(name.text));
            const bool is_inside =
                options_.has_sides() && !name.text.empty() && last != body_.rend() && &row < &*last;
            if (options_.drops(name.text)) {
                continue;
            }
            if (is_named || is_inside || has_results(row)) {
                if (admit_row(grid_, row, &header_, part_, is_named)) {
                    matrix_.rows.push_back(
                        {static_cast<std::size_t>(&row - grid_.rows.data()), name});
                    report_stray_cells(row);
                }
            } else if (options_.has_sides() && !name.text.empty() &&
                       (filled_cells(row) > 1 ? !is_surely_total(name.text)
                                              : options_.blank.has_value())) {
                ask_if_hand(name, filled_cells(row) > 1 ? "a total" : "a remark");
            } else {
                part_.leave_out_line(*grid_.source, grid_.span(row));
            }
        }
    }

    /// Half a matrix can do without its first column and its last row.
    bool is_half(std::size_t hands) const {
        std::size_t filled = 0;
        for (const Line& row : matrix_.rows) {
            filled +=
                static_cast<std::size_t>(ranges::count_if(matrix_.columns, [&](const Line& column) {
                    const std::string_view cell = grid_.rows[row.index].text(column.index);
                    return !cell.empty() && !is_filler(cell) &&
                           fold(column.name.text) != fold(row.name.text);
                }));
        }
        return !options_.blank && filled <= pair_count(hands) &&
               hands <= std::min(top_.size(), matrix_.rows.size()) + 1;
    }

    /// Makes sure that both edges have the same hands, and says whether that is only by position.
    bool match_edges() {
        Names side;
        std::vector<Snippet> unmatched;
        for (const Line& row : matrix_.rows) {
            const std::string name = fold(row.name.text);
            if (side.insert(name).second && !top_.contains(name)) {
                unmatched.push_back(row.name);
            }
        }
        const std::size_t hands = top_.size() + unmatched.size();
        for (const Line& column : matrix_.columns) {
            if (!side.contains(fold(column.name.text))) {
                unmatched.push_back(column.name);
            }
        }
        if (unmatched.empty() || part_.unreadable.count > 0 ||
            (edges_.are_shared && is_half(hands))) {
            return false;
        }
        if (!edges_.are_shared &&
            std::equal(matrix_.columns.begin(), matrix_.columns.end(), matrix_.rows.begin(),
                       matrix_.rows.end(), stands_for)) {
            for (std::size_t i = 0; i < matrix_.rows.size(); ++i) {
                matrix_.columns[i].name.text = matrix_.rows[i].name.text;
            }
            return true;
        }
        std::vector<std::string> names;
        std::vector<std::string> quoted;
        for (const Snippet& name : unmatched) {
            names.emplace_back(name.text);
            quoted.push_back(backquoted(name.text));
        }
        std::vector<Answer> answers = sides_answers(title(edges_.names).text);
        if (edges_.are_shared && side.size() != top_.size()) {
            answers.push_back({drop_option(names)});
        }
        throw Question(
            unmatched[0].span,
            compose("the columns are not the rows: of {} and {}, only one edge has {}; spell them "
                    "alike, or if the edges are two sides, name those with {}",
                    {count_of(side.size(), "row"), count_of(top_.size(), "column"),
                     list_of(quoted, "and", 4), Option{"sides"}}),
            answers);
    }

    const Grid& grid_;
    Edges edges_;
    const Options& options_;
    const Row& header_ = grid_.rows[edges_.header];
    std::span<const Row> body_ = std::span(grid_.rows).subspan(edges_.header + 1);
    std::vector<bool> is_hand_;  ///< By column. The others hold remarks or totals.
    Names top_;
    Matrix matrix_;
    Part part_;
};

/// Whether the rows hold, from that column on, a square of results of one kind.
bool is_square_of_results(std::span<const Row> rows, std::size_t start, const Options& options) {
    std::array<bool, 2> has_kind{};  // Numbers, and words.
    for (const Row& row : rows) {
        for (std::size_t column = start; column < start + rows.size(); ++column) {
            const std::string_view text = row.text(column);
            const bool is_word = is_result(text, options) && !options.maps_numbers;
            if (!is_word && !is_filler(text) &&
                (options.maps_outcomes || !is_value(text, options))) {
                return false;
            }
            has_kind.at(is_word ? 1 : 0) |= is_word || !is_filler(text);
        }
    }
    return has_kind[0] != has_kind[1];
}

/// Whether the row goes on with 1, 2, 3 after its first cell, as a header of numbered hands does.
bool counts_up(const Row& row) {
    const auto start = whole_number(fold(row.text(1))).value_or(-1);
    for (std::size_t i = 2; i < row.cells.size(); ++i) {
        if (whole_number(fold(row.text(i))) != start + static_cast<std::int64_t>(i) - 1) {
            return false;
        }
    }
    return row.cells.size() > 2 && (start == 0 || start == 1);
}

/// Whether a small square of whole numbers could as well be a table of pairs of numbered hands. It
/// could not if mirrored cells all have one sum.
bool may_be_pairs(std::span<const Row> rows) {
    constexpr std::size_t widest = 4;
    const auto number = [&](std::size_t a, std::size_t b) {
        return whole_number(fold(rows[a].text(b)));
    };
    bool has_one_sum = true;
    for (std::size_t a = 0; a < rows.size(); ++a) {
        if (rows.size() > widest || !number(a, 0) || !number(a, 1) ||
            number(a, 0) == number(a, 1)) {
            return false;
        }
        for (std::size_t b = 0; b < rows.size(); ++b) {
            const auto value = [&](std::size_t row, std::size_t column) {
                return read_number(rows[row].text(column)).value_or(Number{}).points;
            };
            has_one_sum = has_one_sum && value(a, b) + value(b, a) == value(0, 0) + value(0, 0);
        }
    }
    return !has_one_sum;
}

enum class NamesAt { no_edge, top, left, right };

/// Where the names would be, if the rows are a square of results with names on at most one edge.
std::optional<NamesAt> names_of_square(std::span<const Row> rows, const Options& options) {
    const Row& top = rows[0];
    const std::size_t width = top.cells.size();
    NamesAt names = NamesAt::no_edge;
    if (width + 1 == rows.size()) {
        names = NamesAt::top;
    } else if (width == rows.size() + 1) {
        names = is_value(top.text(0), options) ? NamesAt::right : NamesAt::left;
    } else if (width != rows.size()) {
        return std::nullopt;
    }
    const auto body = rows.subspan(names == NamesAt::top ? 1 : 0);
    const auto is_whole = [&](const Row& row) {
        return row.cells.size() == width && row.fault.empty();
    };
    // Numbered hands on two edges look like more results.
    const bool has_two_edges = names == NamesAt::no_edge
                                   ? (counts_up(top) && rows[1].text(0) == top.text(1)) ||
                                         (top.text(0).empty() && !is_filler(rows[1].text(1)))
                                   : options.has_sides() && counts_up(top);
    const bool is_square = !has_two_edges && ranges::all_of(body, is_whole) &&
                           is_square_of_results(body, names == NamesAt::left ? 1 : 0, options);
    return is_square ? std::optional(names) : std::nullopt;
}

/// A square of results with names on one edge, or on none. Both edges then have the same hands.
std::optional<Part> find_square(const GridPtr& grid, const Options& options) {
    const auto is_filled = [](const Row& row) { return filled_cells(row) > 1; };
    const auto begin = ranges::find_if(grid->rows, is_filled);
    const auto end = std::find_if(grid->rows.rbegin(), grid->rows.rend(), is_filled).base();
    if (end - begin < 2) {
        return std::nullopt;
    }
    const Row& top = *begin;
    const std::span<const Row> rows(&top, static_cast<std::size_t>(end - begin));
    const std::optional<NamesAt> names = names_of_square(rows, options);
    if (!names) {
        return std::nullopt;
    }
    const bool on_top = names == NamesAt::top;
    const bool is_bare = names == NamesAt::no_edge;
    const auto body = rows.subspan(on_top ? 1 : 0);
    const std::size_t name_column = names == NamesAt::right ? body.size() : 0;
    if (is_bare && may_be_pairs(rows)) {
        throw Question(grid->span(top),
                       "cannot tell whether these numbers are a matrix or pairs of numbered hands; "
                       "if they are a matrix, put a line of names above it",
                       {{{"columns", rows.size() == 2 ? "1,2" : "1,2,3"}}});
    }
    Part part;
    Matrix matrix{grid};
    Names seen;
    for (std::size_t i = 0; i < body.size(); ++i) {
        Snippet name = on_top ? grid->cell(top, i) : grid->cell(body[i], name_column);
        name.text = is_bare ? part.keep(std::to_string(i + 1)) : name.text;
        if (!is_bare && (is_value(name.text, options) || !names_in_corner(name.text).empty() ||
                         ((on_top || i == 0) && role_of(name.text) != Role::other) ||
                         !seen.insert(fold(name.text)).second)) {
            return std::nullopt;
        }
        matrix.rows.push_back({static_cast<std::size_t>(&body[i] - grid->rows.data()), name});
        matrix.columns.push_back({names == NamesAt::left ? i + 1 : i, name});
    }
    leave_out_titles(*grid, &top, part);
    for (auto row = end; row != grid->rows.end(); ++row) {
        part.leave_out_line(*grid->source, grid->span(*row));
    }
    return matrix_part(
        std::move(matrix), options, std::move(part),
        is_bare ? "; it has no names, so the hands are numbered from 1"
                : "; only one edge has names, and the other is taken to be in the same order");
}

}  // namespace

std::vector<Answer> sides_answers(std::string_view corner) {
    std::vector<std::string> sides = names_in_corner(corner);
    if (sides.empty() || fold(sides[0]) == fold(sides[1])) {
        sides = {"row", "column"};
    } else if (columns_attack(corner) == true) {
        std::swap(sides[0], sides[1]);
    }
    return {{{"sides", table::join_list(sides)}}};
}

std::optional<Part> find_matrix(const GridPtr& grid, const Options& options, bool is_last_resort) {
    if (std::optional<Part> square = is_last_resort ? std::nullopt : find_square(grid, options)) {
        return square;
    }
    const std::optional<Edges> first = find_first_edges(*grid, options);
    const std::optional<Edges> shared =
        first && options.has_sides() ? std::nullopt : find_shared_edges(*grid, options);
    if (shared && !shared->are_results) {
        return MatrixFinder(grid, *shared, options).find();
    }
    // Titles over rows of results may also be a table of pairs, unless they make a square.
    if (first && (options.has_sides() || first->is_square || shared || is_last_resort)) {
        return MatrixFinder(grid, *first, options).find();
    }
    // A table whose names look like results would otherwise be read as pairs, with results for
    // hands.
    Names names;
    if (shared ||
        (options.has_sides() &&
         ranges::all_of(grid->rows,
                        [&](const Row& row) { return names.insert(fold(row.text(0))).second; }) &&
         ranges::any_of(grid->rows, [&](const Row& row) {
             return !is_filler(row.text(1)) && is_value(row.text(1), options);
         }))) {
        throw Question(grid->span(grid->rows[0]),
                       compose("cannot tell which row names the columns; write `A \\ B` in its "
                               "first cell, or for a table of pairs give {}",
                               {Option{"columns"}}),
                       {});
    }
    return std::nullopt;
}

}  // namespace janken::importer
