// The matrix in colour. Wins are dark and losses light, and both carry a mark, so it survives a
// printer with one ink. Hands too many to name are merged into blocks, which bounds the file's
// size.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "tools/render/output/view.hpp"
#include "tools/render/svg/picture.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t most_rows = 128;
constexpr std::size_t most_rows_with_letters = 32;

/// From all losses, through even, to all wins.
constexpr std::array<std::string_view, 5> shades{"#fbe3c0", "#dcd0bf", "#b4bac2", "#6f8bab",
                                                 "#27558a"};
constexpr std::size_t losing = 0;
constexpr std::size_t even = 2;
constexpr std::size_t winning = 4;

struct Grid {
    std::size_t block;  ///< Hands to a row.
    bool lettered;
    double cell;
    std::vector<std::string> names;
    std::vector<std::vector<std::size_t>> shades;

    double at(std::size_t line) const { return cell * static_cast<double>(line); }
};

std::size_t shade_of(const Relation& relation, std::span<const HandId> rows,
                     std::span<const HandId> columns) {
    int sum = 0;
    for (const HandId row : rows) {
        for (const HandId column : columns) {
            sum += static_cast<int>(relation(row, column));
        }
    }
    return static_cast<std::size_t>(
        2 + std::lround(2.0 * sum / static_cast<double>(rows.size() * columns.size())));
}

Grid grid_of(const Subject& subject) {
    const std::vector<HandId> order = matrix_order(relation_of(subject.ruleset), subject.structure);
    const bool lettered = order.size() <= most_rows_with_letters;
    Grid grid{(order.size() + most_rows - 1) / most_rows, lettered, lettered ? 42.0 : 18.0, {}, {}};
    const auto block_at = [&](std::size_t first) {
        return std::span(order).subspan(first, std::min(grid.block, order.size() - first));
    };
    for (std::size_t row = 0; row < order.size(); row += grid.block) {
        grid.names.push_back(subject.labels[index(order[row])]);
        grid.shades.emplace_back();
        for (std::size_t column = 0; column < order.size(); column += grid.block) {
            grid.shades.back().push_back(
                shade_of(relation_of(subject.ruleset), block_at(row), block_at(column)));
        }
    }
    return grid;
}

/// A line through each run of cells in one shade. Stroked wide it fills them, and dashed it marks
/// them.
std::string runs_of(const Grid& grid, std::size_t shade) {
    std::string path;
    for (std::size_t row = 0; row < grid.shades.size(); ++row) {
        const std::vector<std::size_t>& cells = grid.shades[row];
        for (auto begin = std::find(cells.begin(), cells.end(), shade); begin != cells.end();) {
            const auto end =
                std::find_if(begin, cells.end(), [&](std::size_t other) { return other != shade; });
            path += fmt::format("M{} {}h{}",
                                decimal(grid.at(static_cast<std::size_t>(begin - cells.begin()))),
                                decimal(grid.at(row) + grid.cell / 2),
                                decimal(grid.at(static_cast<std::size_t>(end - begin))));
            begin = std::find(end, cells.end(), shade);
        }
    }
    return path;
}

std::string_view mark_colour(std::size_t shade) {
    return shade == winning ? colour::white : (shade == losing ? "#96591a" : colour::ink);
}

std::string letters_of(const Grid& grid) {
    std::string markup;
    for (std::size_t row = 0; row < grid.shades.size(); ++row) {
        for (std::size_t column = 0; column < grid.shades[row].size(); ++column) {
            const std::size_t shade = grid.shades[row][column];
            markup +=
                text_mark(std::string(1, std::string_view("L-D-W")[shade]),
                          Point{grid.at(column), grid.at(row)} + Point{grid.cell, grid.cell} * 0.5,
                          {.size = 17, .fill = mark_colour(shade), .bold = shade == winning});
        }
    }
    return markup;
}

std::string cells_of(const Grid& grid) {
    std::string markup;
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        const std::string path = runs_of(grid, shade);
        if (path.empty()) {
            continue;
        }
        markup += fmt::format("<path d=\"{}\" stroke=\"{}\" stroke-width=\"{}\"/>\n", path,
                              shades.at(shade), decimal(grid.cell));
        if (!grid.lettered && (shade == winning || shade == losing)) {
            // A square in the middle of each win, and a dash in each loss.
            markup += fmt::format(
                "<path d=\"{}\" stroke=\"{}\" stroke-width=\"{}\" stroke-dasharray=\"6 12\" "
                "stroke-dashoffset=\"12\"/>\n",
                path, mark_colour(shade), shade == winning ? 6 : 1);
        }
    }
    return grid.lettered ? markup + letters_of(grid) : markup;
}

/// Between every two cells, and wider after each ten of a large grid.
std::string rules_of(const Grid& grid) {
    std::array<std::string, 2> paths;
    const std::string side = decimal(grid.at(grid.names.size()));
    for (std::size_t line = 1; line < grid.names.size(); ++line) {
        paths.at(grid.lettered || line % 10 == 0 ? 1 : 0) +=
            fmt::format("M0 {0}h{1}M{0} 0v{1}", decimal(grid.at(line)), side);
    }
    return fmt::format(
        "<g stroke=\"{}\"><path d=\"{}\" stroke-width=\"0.8\"/><path d=\"{}\" "
        "stroke-width=\"3\"/></g>\n",
        colour::paper, paths[0], paths[1]);
}

/// Three single cells with their meanings, side by side.
Figure key_of(const Grid& grid, Language language) {
    const Font font{.size = grid.cell * (grid.lettered ? 0.43 : 0.9), .anchor = Anchor::start};
    std::string markup;
    double x = 0;
    for (const auto& [shade, meaning] : {std::pair(winning, message::poster::row_wins.in(language)),
                                         {even, message::poster::row_draws.in(language)},
                                         {losing, message::poster::row_loses.in(language)}}) {
        markup +=
            moved(cells_of({1, grid.lettered, grid.cell, {}, {{shade}}}), {x, -grid.cell / 2});
        markup += text_mark(meaning, {x + grid.cell + font.size / 2, 0}, font);
        x += grid.cell + text_width(meaning, font) + 2 * font.size;
    }
    const double width = x - 1.5 * font.size;
    return {{width, grid.cell}, moved(markup, {-width / 2, 0})};
}

/// Chinese and Japanese are written downwards, rather than turned on their side.
std::string column_head(std::string_view name, Point foot, Font font) {
    const std::vector<std::string> letters = broken(name, font.size * 1.1, font, name.size() + 1);
    const bool square = std::all_of(letters.begin(), letters.end(), [](const std::string& letter) {
        return letter.size() == 3 && letter >= "ぁ" && letter < "ꀀ";
    });
    if (!square) {
        font.anchor = Anchor::start;
        return text_mark(name, foot, font, -90);
    }
    std::string markup;
    font.anchor = Anchor::middle;
    const double pitch = text_width("ぁ", font);
    Point at{foot.x, foot.y - pitch * (static_cast<double>(letters.size()) - 0.5)};
    for (const std::string& letter : letters) {
        markup += text_mark(letter, at, font, letter == "ー" ? 90 : 0);
        at.y += pitch;
    }
    return fmt::format("<g>\n{}</g>\n", markup);
}

}  // namespace

Picture draw_heat_map(const Subject& subject) {
    constexpr double gap = 10;
    const Grid grid = grid_of(subject);
    const Font font{.size = grid.lettered ? 19.0 : 14.0, .anchor = Anchor::end};
    std::string markup = cells_of(grid) + rules_of(grid);
    double margin = 0;
    for (std::size_t line = 0; line < grid.names.size(); ++line) {
        const std::string name = fitted(grid.names[line], 16 * font.size, font);
        const double middle = grid.at(line) + grid.cell / 2;
        markup += text_mark(name, {-gap, middle}, font) + column_head(name, {middle, -gap}, font);
        margin = std::max(margin, text_width(name, font) + gap);
    }
    const double side = grid.at(grid.names.size());
    const Figure key = key_of(grid, subject.language);
    const double key_scale = std::max(1.0, std::round(side / 900));
    const double key_height = key.outline.height * key_scale;
    const Outline whole{std::max(margin + side, key.outline.width * key_scale),
                        margin + side + 30 * key_scale + key_height};
    Picture picture{
        .figure = {whole, moved(markup, {(margin - side) / 2, margin - whole.height / 2})}};
    picture.figure.markup +=
        moved(scaled(key.markup, key_scale), {0, (whole.height - key_height) / 2});
    if (const std::size_t reach = plain_reach(subject.structure); reach > 1) {
        picture.notes.push_back(say(subject.language, message::poster::onwards, reach));
    }
    if (grid.block > 1) {
        picture.notes.push_back(say(subject.language, message::poster::blocks, grid.block));
    }
    return picture;
}

}  // namespace janken::emit
