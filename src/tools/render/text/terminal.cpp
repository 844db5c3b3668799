#include "tools/render/text/terminal.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// Columns are grouped, and the ruler is repeated, so that the eye keeps its place.
constexpr std::size_t columns_in_group = 10;
constexpr std::size_t rows_under_ruler = 20;

struct Matrix {
    const Relation& relation;
    const Palette& palette;
    std::vector<HandId> order;
    std::vector<std::string> labels;  ///< In that order.
};

Ink ink_of(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return Ink::dim;
    }
    return outcome == Outcome::win ? Ink::green : Ink::red;
}

/// The cells that `headed_grid` takes.
std::size_t grid_width(std::span<const std::string> sides, std::span<const std::string> heads,
                       std::size_t gap) {
    std::size_t width = widest_of(sides);
    for (const std::string& head : heads) {
        width += gap + display_width(head);
    }
    return width;
}

/// Each letter stands under the middle of its column's head.
std::string headed_grid(const Matrix& matrix, std::span<const std::string> sides,
                        std::span<const std::string> heads, std::size_t gap) {
    const std::size_t side = widest_of(sides);
    std::string text(side, ' ');
    for (const std::string& head : heads) {
        text.append(gap, ' ').append(matrix.palette(Ink::bold, head));
    }
    for (std::size_t row = 0; row < sides.size(); ++row) {
        text.append("\n").append(matrix.palette(Ink::bold, pad_right(sides[row], side)));
        std::size_t owed = 0;
        for (std::size_t column = 0; column < heads.size(); ++column) {
            const std::size_t width = std::max<std::size_t>(1, display_width(heads[column]));
            const Outcome outcome = matrix.relation(matrix.order[row], matrix.order[column]);
            text.append(owed + gap + width / 2, ' ');
            text += matrix.palette(ink_of(outcome), std::string(1, emit::letter_of(outcome)));
            owed = (width - 1) / 2;
        }
    }
    return text + '\n';
}

/// The number of each group's first column, above the last digit of every column's.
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

/// Coloured a run at a time.
std::string dense_row(const Matrix& matrix, HandId hand, std::size_t begin, std::size_t end) {
    const auto outcome_at = [&](std::size_t at) { return matrix.relation(hand, matrix.order[at]); };
    std::string text;
    std::string run;
    for (std::size_t column = begin; column < end; ++column) {
        const Outcome outcome = outcome_at(column);
        run += column % columns_in_group == 0 ? " " : "";
        run += emit::letter_of(outcome);
        if (column + 1 == end || outcome_at(column + 1) != outcome) {
            text += matrix.palette(ink_of(outcome), run);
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
            text += dense_row(matrix, matrix.order[row], begin, end);
        }
    }
    return text;
}

/// For a matrix too wide to have names above its columns.
std::string numbered_grid(const Matrix& matrix, std::size_t columns) {
    const std::size_t digits = std::to_string(matrix.labels.size()).size();
    std::vector<std::string> numbers;
    std::vector<std::string> sides;
    for (const std::string& label : matrix.labels) {
        numbers.push_back(fmt::format("{:>{}}", numbers.size() + 1, digits));
        sides.push_back(numbers.back() + ' ' +
                        shorten(label, std::max<std::size_t>(8, columns / 3)));
    }
    for (const std::size_t gap : {2U, 1U}) {
        if (grid_width(sides, numbers, gap) <= columns) {
            return headed_grid(matrix, sides, numbers, gap);
        }
    }
    return dense_panels(matrix, sides, columns);
}

std::string paragraph(std::string_view text, std::size_t columns) {
    return text.empty() ? "" : wrap(text, columns) + '\n';
}

}  // namespace

std::string draw_matrix(const View& view) {
    const auto& [ruleset, language, columns, palette] = view;
    const Structure structure = find_structure(relation_of(ruleset), ruleset.cycle_hints);
    const std::vector<std::string> labels = emit::labels_of(ruleset, language);
    Matrix matrix{
        relation_of(ruleset), palette, emit::matrix_order(relation_of(ruleset), structure), {}};
    for (const HandId hand : matrix.order) {
        matrix.labels.push_back(labels[index(hand)]);
    }
    const bool named = grid_width(matrix.labels, matrix.labels, 2) <= columns;

    std::string text = palette(Ink::bold, wrap(emit::one_line(title_of(ruleset)), columns)) + '\n';
    text += paragraph(emit::one_line(ruleset.description), columns) + '\n';
    text += named ? headed_grid(matrix, matrix.labels, matrix.labels, 2)
                  : numbered_grid(matrix, columns);

    std::string key = "The row's hand wins (W), loses (L) or draws (D).";
    key += named ? "" : " Columns are numbered like the rows.";
    if (const std::size_t reach = emit::plain_reach(structure); reach > 1) {
        key += fmt::format(" Each hand beats the next {}, going on from the last to the first.",
                           reach);
    }
    text.append("\n").append(paragraph(key, columns));

    const std::vector<HandPair> wins = emit::wins_with_verbs(ruleset);
    text += wins.empty() ? "" : "\n";
    for (const HandPair& win : wins) {
        text += paragraph(emit::sentence_of(ruleset, labels, win), columns);
    }
    return text;
}

}  // namespace janken
