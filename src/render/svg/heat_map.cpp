// The table in colour. Wins are dark and losses light, and both carry a mark, so it survives a
// printer with one ink. Hands too many to name are merged into blocks, which bounds the file's
// size.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "render/svg/picture.hpp"
#include "render/view/labels.hpp"
#include "render/view/shading.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t most_rows = 128;
constexpr std::size_t most_rows_with_letters = 32;
constexpr std::size_t most_rows_with_numbers = 64;

/// The cells' colours, ever darker from the largest loss through even to the largest win. The last
/// is for undecided cells.
constexpr std::array<std::string_view, 10> shades{"#ffefd2", "#fcdfb0", "#efcfa3", "#d6c5ae",
                                                  "#b4bac2", "#93a9c6", "#7294bf", "#456fa3",
                                                  "#27558a", "#f3c6e8"};
constexpr std::size_t losing = 0;
constexpr std::size_t even = deepest_shade;
constexpr std::size_t winning = 2 * even;
constexpr std::size_t unsettled = winning + 1;

constexpr double number_size = 17;

struct Patch {
    std::size_t shade;
    std::string number;
};

struct HeatMap {
    std::size_t block;  ///< How many hands a row or a column stands for.
    bool lettered;
    double cell;  ///< A cell's width and height.
    std::vector<std::vector<Patch>> rows;

    double at(std::size_t line) const { return cell * static_cast<double>(line); }
    double width() const { return at(rows.front().size()); }
    double height() const { return at(rows.size()); }
};

std::size_t shade_of(const Table& table, const Shading& shading, std::span<const HandId> rows,
                     std::span<const HandId> columns) {
    int sum = 0;
    for (const HandId row : rows) {
        for (const HandId column : columns) {
            const Mark mark = table.mark(row, column);
            if (mark == Mark::undecided) {
                return unsettled;
            }
            sum += (static_cast<int>(mark) - 1) * shading.depth(row, column);
        }
    }
    return static_cast<std::size_t>(
        deepest_shade + std::lround(sum / static_cast<double>(rows.size() * columns.size())));
}

HeatMap heat_map_of(const Table& table) {
    const std::size_t longer = std::max(table.rows.size(), table.columns.size());
    const bool lettered =
        longer <= (table.has_numbers() ? most_rows_with_numbers : most_rows_with_letters);
    HeatMap grid{(longer + most_rows - 1) / most_rows, lettered, lettered ? 42.0 : 18.0, {}};
    const Shading shading(table);
    const auto block_at = [&](std::span<const HandId> hands, std::size_t first) {
        return hands.subspan(first, std::min(grid.block, hands.size() - first));
    };
    for (std::size_t row = 0; row < table.rows.size(); row += grid.block) {
        grid.rows.emplace_back();
        for (std::size_t column = 0; column < table.columns.size(); column += grid.block) {
            const Patch patch{shade_of(table, shading, block_at(table.rows, row),
                                       block_at(table.columns, column)),
                              lettered ? table.number(table.rows[row], table.columns[column]) : ""};
            if (!patch.number.empty()) {
                const double needed = text_width(patch.number, {.size = number_size, .bold = true});
                grid.cell = std::max({grid.cell, 48.0, std::ceil(needed + 10)});
            }
            grid.rows.back().push_back(patch);
        }
    }
    return grid;
}

/// An SVG path with a line through each run of cells in one shade. A wide stroke of it fills the
/// cells, and a dashed stroke marks them.
std::string runs_of(const HeatMap& grid, std::size_t shade) {
    std::string path;
    const auto has_shade = [&](const Patch& patch) { return patch.shade == shade; };
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        const std::vector<Patch>& cells = grid.rows[row];
        for (auto begin = ranges::find_if(cells, has_shade); begin != cells.end();) {
            const auto end = std::find_if_not(begin, cells.end(), has_shade);
            path += fmt::format("M{} {}h{}",
                                decimal(grid.at(static_cast<std::size_t>(begin - cells.begin()))),
                                decimal(grid.at(row) + grid.cell / 2),
                                decimal(grid.at(static_cast<std::size_t>(end - begin))));
            begin = std::find_if(end, cells.end(), has_shade);
        }
    }
    return path;
}

std::string_view mark_colour(std::size_t shade) {
    const bool is_dark = shade == winning || shade == winning - 1;
    return is_dark ? colour::white : (shade == losing ? "#96591a" : colour::ink);
}

/// The cells' letters and numbers. A grid too fine for letters gets only its question marks.
std::string letters_of(const HeatMap& grid) {
    std::string markup;
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
            const auto& [shade, number] = grid.rows[row][column];
            const std::string_view letter = std::string_view("LLLLDWWWW?").substr(shade, 1);
            const Point middle{grid.at(column) + grid.cell / 2, grid.at(row) + grid.cell / 2};
            const Font font{.size = grid.lettered ? number_size : 14,
                            .fill = mark_colour(shade),
                            .bold = shade > even};
            if (!number.empty()) {
                markup += text_mark(letter, middle - Point{0, 11}, {.size = 12, .fill = font.fill});
                markup += text_mark(number, middle + Point{0, 7}, font);
            } else if (grid.lettered || shade == unsettled) {
                markup += text_mark(letter, middle, font);
            }
        }
    }
    return markup;
}

std::string cells_of(const HeatMap& grid) {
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
    return markup + letters_of(grid);
}

/// The grid lines between cells. In a large grid, every tenth line is wider.
std::string grid_lines_of(const HeatMap& grid) {
    std::array<std::string, 2> paths;
    const auto path_for = [&](std::size_t line) -> std::string& {
        return paths.at(grid.lettered || line % 10 == 0 ? 1 : 0);
    };
    for (std::size_t line = 1; line < grid.rows.size(); ++line) {
        path_for(line) += fmt::format("M0 {}h{}", decimal(grid.at(line)), decimal(grid.width()));
    }
    for (std::size_t line = 1; line < grid.rows.front().size(); ++line) {
        path_for(line) += fmt::format("M{} 0v{}", decimal(grid.at(line)), decimal(grid.height()));
    }
    return fmt::format(
        "<g stroke=\"{}\"><path d=\"{}\" stroke-width=\"0.8\"/><path d=\"{}\" "
        "stroke-width=\"3\"/></g>\n",
        colour::paper, paths[0], paths[1]);
}

/// The legend: a cell of each kind with its meaning, side by side.
Figure key_of(const Table& table, bool lettered) {
    namespace poster = message::poster;
    const double cell = lettered ? 32 : 18;
    const Font font{.size = lettered ? 17.0 : 16.0, .anchor = Anchor::start};
    std::string markup;
    double x = 0;
    for (const auto& [shade, saying] : {std::pair(winning, poster::row_wins),
                                        {even, poster::row_draws},
                                        {losing, poster::row_loses},
                                        {unsettled, poster::undecided}}) {
        if (shade != unsettled || table.has_gaps) {
            const std::string_view meaning = saying.in(table.locale.language);
            markup += moved(cells_of({1, lettered, cell, {{Patch{shade, ""}}}}), {x, -cell / 2});
            markup += text_mark(meaning, {x + cell + font.size / 2, 0}, font);
            x += cell + text_width(meaning, font) + 1.5 * font.size;
        }
    }
    const double width = x - font.size;
    return {{width, cell}, moved(markup, {-width / 2, 0})};
}

/// The cells, with the hands' names along two edges and the sides' names beyond those.
Figure named_grid(const Table& table, const HeatMap& grid) {
    constexpr double gap = 10;
    constexpr Font side_font{.size = 22, .bold = true};
    const Font font{.size = grid.lettered ? 19.0 : 14.0, .anchor = Anchor::end};
    const std::vector<std::string> names = short_labels(table.labels, 24);
    std::string markup = cells_of(grid) + grid_lines_of(grid);
    Point margin;
    for (std::size_t line = 0; line < grid.rows.size(); ++line) {
        const std::string& name = names[index(table.rows[line * grid.block])];
        markup += text_mark(name, {-gap, grid.at(line) + grid.cell / 2}, font);
        margin.x = std::max(margin.x, text_width(name, font) + gap);
    }
    const bool are_level = text_width(names, font) < grid.cell;
    for (std::size_t line = 0; line < grid.rows.front().size(); ++line) {
        const std::string& name = names[index(table.columns[line * grid.block])];
        const Point foot{grid.at(line) + grid.cell / 2, -gap};
        markup += are_level ? text_mark(name, foot - Point{0, font.size / 2}, {.size = font.size})
                            : column_head(name, foot, font);
        margin.y = std::max(margin.y, (are_level ? font.size : text_width(name, font)) + gap);
    }
    if (table.has_sides()) {
        margin = margin + Point{36, 36};
        const auto side = [&](Seat seat, double along) {
            return fitted(table.side(seat), along + 90, side_font);
        };
        markup += text_mark(side(Seat::first, grid.height()), {14 - margin.x, grid.height() / 2},
                            side_font, -90);
        markup += text_mark(side(Seat::second, grid.width()), {grid.width() / 2, 14 - margin.y},
                            side_font);
    }
    return {{margin.x + grid.width(), margin.y + grid.height()},
            moved(markup, (margin - Point{grid.width(), grid.height()}) * 0.5)};
}

}  // namespace

Picture draw_heat_map(const Table& table) {
    const HeatMap grid = heat_map_of(table);
    const Figure named = named_grid(table, grid);
    const Figure key = key_of(table, grid.lettered);
    const double key_scale = std::max(1.0, named.outline.width / 760);
    const double key_height = key.outline.height * key_scale;
    const Outline whole{std::max(named.outline.width, key.outline.width * key_scale),
                        named.outline.height + 36 * key_scale + key_height};
    const Language language = table.locale.language;
    Picture picture{
        {whole, moved(named.markup, {0, (named.outline.height - whole.height) / 2}) +
                    moved(scaled(key.markup, key_scale), {0, (whole.height - key_height) / 2})},
        key_to(table, language),
        sayings_of(table)};
    if (table.is_chart() && grid.block == 1) {
        picture.notes.push_back(say(language, message::poster::shaded));
    }
    if (table.has_numbers() && !grid.lettered) {
        picture.notes.push_back(say(language, message::poster::no_numbers));
    }
    if (const std::size_t reach = plain_reach(table); reach > 1) {
        picture.notes.push_back(say(language, message::poster::onwards, reach));
    }
    if (grid.block > 1) {
        picture.notes.push_back(say(language, message::poster::blocks, grid.block));
    }
    return picture;
}

}  // namespace janken::emit
