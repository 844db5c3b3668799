#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/text/formats.hpp"
#include "render/view/labels.hpp"
#include "render/view/table.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken {
namespace {

/// Columns are grouped, and the ruler is repeated, so that the eye keeps its place.
constexpr std::size_t columns_in_group = 10;
constexpr std::size_t rows_under_ruler = 20;

struct Matrix {
    const emit::Table& table;
    const Palette& palette;
};

Ink ink_of(emit::Mark mark) {
    return std::array{Ink::red, Ink::dim, Ink::green, Ink::yellow}.at(
        static_cast<std::size_t>(mark));
}

struct MatrixColumn {
    HandId hand;
    std::string head;
    std::size_t entry_width = 1;

    std::size_t width() const { return std::max(entry_width, display_width(head)); }
};

/// `heads` are in the order of the table's columns.
std::vector<MatrixColumn> columns_under(const emit::Table& table,
                                        std::span<const std::string> heads) {
    std::vector<MatrixColumn> columns;
    for (const HandId hand : table.columns) {
        MatrixColumn column{hand, heads[columns.size()]};
        for (std::size_t row = 0; table.has_numbers() && row < table.rows.size(); ++row) {
            column.entry_width =
                std::max(column.entry_width, table.entry(table.rows[row], hand).size());
        }
        columns.push_back(column);
    }
    return columns;
}

std::vector<std::string> in_order(std::span<const std::string> labels,
                                  std::span<const HandId> hands) {
    std::vector<std::string> ordered;
    for (const HandId hand : hands) {
        ordered.push_back(labels[index(hand)]);
    }
    return ordered;
}

std::size_t side_width(const emit::Table& table, std::span<const std::string> sides) {
    return std::max(widest_of(sides), display_width(table.corner()));
}

/// How many of the columns fit in `room` cells beside the rows' heads.
std::size_t columns_fitting(std::size_t side, std::span<const MatrixColumn> columns,
                            std::size_t gap, std::size_t room) {
    std::size_t count = 0;
    while (count < columns.size() && (side += gap + columns[count].width()) <= room) {
        ++count;
    }
    return count;
}

/// One panel of the matrix. A lone letter is centred in its column; one with a number is not.
std::string headed_grid(const Matrix& matrix, std::span<const std::string> sides,
                        std::span<const MatrixColumn> columns, std::size_t gap) {
    const auto& [table, palette] = matrix;
    const std::size_t side = side_width(table, sides);
    std::string text = pad_right(table.corner(), side);
    std::vector<std::size_t> starts;
    std::size_t end = side;
    std::size_t owed = 0;
    for (const MatrixColumn& column : columns) {
        text.append(gap + owed, ' ').append(palette(Ink::bold, column.head));
        owed = column.width() - display_width(column.head);
        starts.push_back(end + gap + (table.has_numbers() ? 0 : column.width() / 2));
        end += gap + column.width();
    }
    for (std::size_t row = 0; row < sides.size(); ++row) {
        text.append("\n").append(palette(Ink::bold, pad_right(sides[row], side)));
        end = side;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::string entry = table.entry(table.rows[row], columns[i].hand);
            text.append(starts[i] - end, ' ');
            text += palette(ink_of(table.mark(table.rows[row], columns[i].hand)), entry);
            end = starts[i] + entry.size();
        }
    }
    return text + '\n';
}

/// The matrix with names along both edges, in as many panels as the width makes necessary.
std::string named_panels(const Matrix& matrix, std::span<const std::string> labels,
                         std::size_t room) {
    const std::vector<std::string> sides = in_order(labels, matrix.table.rows);
    const auto columns = columns_under(matrix.table, in_order(labels, matrix.table.columns));
    const std::size_t side = side_width(matrix.table, sides);
    std::string text;
    for (std::span rest(columns); !rest.empty();) {
        const std::size_t count = std::max<std::size_t>(1, columns_fitting(side, rest, 2, room));
        text += (text.empty() ? "" : "\n") + headed_grid(matrix, sides, rest.first(count), 2);
        rest = rest.subspan(count);
    }
    return text;
}

/// Two lines: the number of each group's first column, and the last digit of every column's number.
std::string ruler(const Palette& palette, std::size_t side, std::size_t begin, std::size_t end) {
    std::string numbers;
    std::string digits;
    for (std::size_t column = begin; column < end; ++column) {
        if (column % columns_in_group == 0) {
            digits += ' ';
            numbers.resize(digits.size(), ' ');
            numbers += std::to_string(column + 1);
        }
        digits += static_cast<char>('0' + (column + 1) % 10);
    }
    return fmt::format("{0}{1}\n{0}{2}\n", std::string(side, ' '), palette(Ink::bold, numbers),
                       palette(Ink::dim, digits));
}

/// A row with one character for each column. A run of equal letters shares one colour code.
std::string dense_row(const Matrix& matrix, HandId hand, std::size_t begin, std::size_t end) {
    const emit::Table& table = matrix.table;
    const auto mark_at = [&](std::size_t at) { return table.mark(hand, table.columns[at]); };
    std::string text;
    std::string run;
    for (std::size_t column = begin; column < end; ++column) {
        const emit::Mark mark = mark_at(column);
        run += column % columns_in_group == 0 ? " " : "";
        run += letter_of(mark);
        if (column + 1 == end || mark_at(column + 1) != mark) {
            text += matrix.palette(ink_of(mark), run);
            run.clear();
        }
    }
    return text + '\n';
}

std::string dense_panels(const Matrix& matrix, std::span<const std::string> sides,
                         std::size_t columns) {
    const std::size_t count = sides.size();
    const std::size_t side = widest_of(sides) + 1;
    const auto divided_up = [](std::size_t a, std::size_t b) { return (a + b - 1) / b; };
    const std::size_t groups = divided_up(count, columns_in_group);
    const std::size_t fitting =
        std::max<std::size_t>(1, (columns - std::min(columns, side)) / (columns_in_group + 1));
    // The last group may be short, but needs room for its number.
    const bool whole = side + count + groups + std::to_string(count).size() <= columns;
    const std::size_t panels = whole ? 1 : divided_up(groups, fitting);
    const std::size_t in_panel = divided_up(groups, panels) * columns_in_group;
    std::string text;
    for (std::size_t begin = 0; begin < count; begin += in_panel) {
        const std::size_t end = std::min(count, begin + in_panel);
        for (std::size_t row = 0; row < count; ++row) {
            if (row % rows_under_ruler == 0 && row + 2 < count) {
                text.append(text.empty() ? "" : "\n")
                    .append(ruler(matrix.palette, side, begin, end));
            }
            text += matrix.palette(Ink::bold, pad_right(sides[row], side));
            text += dense_row(matrix, matrix.table.rows[row], begin, end);
        }
    }
    return text;
}

/// The matrix with numbered columns, for a game that is too wide to have names above them.
std::string numbered_grid(const Matrix& matrix, std::span<const std::string> labels,
                          std::size_t room) {
    const std::size_t digits = std::to_string(labels.size()).size();
    std::vector<std::string> numbers;
    std::vector<std::string> sides;
    for (const std::string& label : in_order(labels, matrix.table.rows)) {
        numbers.push_back(fmt::format("{:>{}}", numbers.size() + 1, digits));
        sides.push_back(numbers.back() + ' ' + label);
    }
    const std::vector<MatrixColumn> columns = columns_under(matrix.table, numbers);
    for (const std::size_t gap : {2U, 1U}) {
        if (columns_fitting(widest_of(sides), columns, gap, room) == columns.size()) {
            return headed_grid(matrix, sides, columns, gap);
        }
    }
    return dense_panels(matrix, sides, room);
}

std::string paragraph(std::string_view text, std::size_t columns) {
    return text.empty() ? "" : wrap(text, columns) + '\n';
}

}  // namespace

std::string draw_matrix(const View& view) {
    const auto& [ruleset, language, room, palette] = view;
    const emit::Table table = emit::table_to_read(ruleset, Locale(language));
    const bool fits = columns_fitting(side_width(table, table.labels),
                                      columns_under(table, in_order(table.labels, table.columns)),
                                      2, room) == table.columns.size();
    const bool named = fits || table.has_sides() || table.has_numbers();
    const std::vector<std::string> labels =
        fits ? table.labels : emit::short_labels(table.labels, std::max<std::size_t>(8, room / 3));

    std::string text =
        palette(Ink::bold, wrap(emit::one_line(title_of(ruleset, table.locale)), room)) + '\n';
    text += paragraph(emit::one_line(description_of(ruleset, table.locale)), room) + '\n';
    text += (named ? named_panels : numbered_grid)({table, palette}, labels, room);

    std::vector<std::string> key = emit::key_to(table, Language::english);
    key.insert(key.begin(), "The row's hand wins (W), loses (L) or draws (D).");
    if (!named) {
        key.emplace_back("Columns are numbered like the rows.");
    }
    if (const std::size_t reach = emit::plain_reach(table); reach > 1) {
        key.push_back(say(Language::english, message::poster::onwards, reach));
    }
    text.append("\n").append(paragraph(join(key, " "), room));

    const std::vector<emit::Saying> sayings = emit::sayings_of(table);
    text += sayings.empty() ? "" : "\n";
    for (const emit::Saying& saying : sayings) {
        text += paragraph(emit::sentence_of(table, saying), room);
    }
    return text;
}

}  // namespace janken
