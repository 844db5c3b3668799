#include "tools/import/detect/edges.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// Fills in the names on both edges, and counts those that they share. None where that is too few,
/// or the rows repeat as in a table of pairs.
std::size_t count_shared(const Grid& grid, Edges& edges) {
    const GridRow& header = grid.rows[edges.header];
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        if (i + edges.shift != edges.names && !header.text(i).empty()) {
            edges.top.insert(fold(header.text(i)));
        }
    }
    std::size_t rows = 0;
    for (std::size_t i = edges.header + 1; i < grid.rows.size(); ++i) {
        rows += grid.rows[i].filled() > 1 ? 1U : 0U;
        if (rows > 2 * edges.top.size() || i - edges.header > 2 * edges.top.size() + 20) {
            return 0;
        }
        edges.side.insert(fold(grid.rows[i].text(edges.names)));
    }
    const auto shared = static_cast<std::size_t>(ranges::count_if(
        edges.top, [&](const std::string& name) { return edges.side.contains(name); }));
    return shared >= 2 && 2 * shared >= edges.top.size() && 2 * shared >= rows ? shared : 0;
}

bool names_its_winner(const Grid& grid, const Edges& edges, const GridRow& row,
                      std::size_t column) {
    const std::string name = fold(row.text(column));
    return name == fold(row.text(edges.names)) ||
           name == fold(grid.rows[edges.header].text(column - edges.shift));
}

/// Rows that list hands, such as a hand and those that it beats, are no matrix. Its cells may be
/// words that we do not know, but not where the edges could have been found in any text.
bool holds_results(const Grid& grid, const Edges& edges, const Options& options) {
    std::size_t results = 0;
    std::size_t hands = 0;
    std::size_t winners = 0;
    std::size_t cells = 0;
    const GridRow& header = grid.rows[edges.header];
    for (std::size_t i = edges.header + 1; i < std::min(grid.rows.size(), edges.header + 9); ++i) {
        for (std::size_t column = 0; column < grid.rows[i].cells.size(); ++column) {
            const std::string& text = grid.rows[i].text(column);
            if (column != edges.names &&
                edges.side.contains(fold(header.text(column - edges.shift)))) {
                const bool is_result = is_cell_text(text, options);
                results += is_result ? 1U : 0U;
                const bool is_hand = !is_result && edges.side.contains(fold(text));
                hands += is_hand ? 1U : 0U;
                winners += is_hand && names_its_winner(grid, edges, grid.rows[i], column) ? 1U : 0U;
                ++cells;
            }
        }
    }
    // A row of a table of pairs or records has a full row above it, or one of its hands for a
    // corner.
    const std::string corner = edges.shift == 0 ? fold(header.text(edges.names)) : "";
    const bool may_be_data =
        !corner.empty() &&
        (edges.side.contains(corner) ||
         (edges.header > 0 && grid.rows[edges.header - 1].filled() >= header.cells.size()));
    const bool is_plain = edges.names <= 1 && !is_spaced(grid) && !may_be_data;
    return (5 * hands < cells || winners == hands) && (is_plain || 3 * results >= 2 * cells);
}

/// A name and then results, `width` cells in all.
bool is_named_row(const GridRow& row, std::size_t width, const Options& options) {
    return row.cells.size() == width && !is_cell_text(row.text(0), options) &&
           std::all_of(row.cells.begin() + 1, row.cells.end(),
                       [&](const Snippet& cell) { return is_cell_text(cell.text, options); });
}

/// With sides, any name may stand on an edge, so the header is known by its corner or by the
/// results that start below it.
bool is_header_of_sides(const GridRow& header, const GridRow& next, const Options& options) {
    const bool has_corner = header.text(0).find('\\') != std::string::npos;
    // Among numbers, `L` is left and `T` is top, and not a loss and a tie.
    const auto is_name = [&](const std::string& text) {
        return !is_cell_text(text, options) || (options.has_numbers() && is_code(next.text(1)) &&
                                                !is_code(text) && !is_filler(text));
    };
    return !header.text(1).empty() && !next.text(0).empty() && next.cells.size() > 1 &&
           (has_corner ||
            (is_cell_text(next.text(1), options) &&
             (header.text(0).empty() || (is_name(header.text(1)) && is_name(next.text(0))))));
}

/// A row whose first result is mistyped looks like a header, and the real one like a title. So the
/// header is the first of the full rows, and the typo is reported.
std::size_t first_of_full_rows(const Grid& grid, std::size_t at, const Options& options) {
    for (; at > 0; --at) {
        const GridRow& row = grid.rows[at];
        const GridRow& above = grid.rows[at - 1];
        const bool has_results = ranges::any_of(row.cells, [&](const Snippet& cell) {
            return !is_filler(cell.text) && is_cell_text(cell.text, options);
        });
        if (row.text(0).empty() || row.text(0).find('\\') != std::string::npos ||
            above.text(1).empty() || above.filled() + 1 < row.filled() ||
            (!has_results && above.cells.size() != row.cells.size())) {
            break;
        }
    }
    return at;
}

/// Whether the rows hold, from that column on, a square of results of one kind.
bool is_square_of_results(std::span<const GridRow> rows, std::size_t start,
                          const Options& options) {
    std::set<bool> are_words;
    for (const GridRow& row : rows) {
        for (std::size_t column = start; column < start + rows.size(); ++column) {
            const std::string& text = row.text(column);
            const bool is_word = result_of(text, options).has_value();
            if (!is_word && !is_filler(text) && !(options.words.empty() && is_code(text))) {
                return false;
            }
            if (is_word || !is_filler(text)) {
                are_words.insert(is_word);
            }
        }
    }
    return are_words.size() == 1;
}

/// The header of the rectangle that this row seems to head, if it does.
std::optional<std::size_t> header_from(const Grid& grid, std::size_t row, const Options& options) {
    const GridRow& header = grid.rows[row];
    const GridRow& next = grid.rows[row + 1];
    if (options.has_sides()) {
        return is_header_of_sides(header, next, options)
                   ? std::optional(first_of_full_rows(grid, row, options))
                   : std::nullopt;
    }
    const std::size_t width = next.cells.size();
    const bool fits = header.cells.size() == width || header.cells.size() + 1 == width;
    return fits && !is_named_row(header, width, options) ? std::optional(row) : std::nullopt;
}

Rectangle rectangle_under(const Grid& grid, std::size_t at, const Options& options) {
    const GridRow& header = grid.rows[at];
    const std::size_t width = grid.rows[at + 1].cells.size();
    Rectangle found{.edges = {at, 0, header.cells.size() + 1 == width ? 1U : 0U}};
    for (std::size_t i = 1 - found.edges.shift; i < header.cells.size(); ++i) {
        if (!header.text(i).empty() && !is_sum(header.text(i))) {
            found.titles.push_back(i);
        }
    }
    for (std::size_t i = at + 1;
         i < grid.rows.size() &&
         (options.has_sides() || is_named_row(grid.rows[i], width, options));
         ++i) {
        if (!is_sum(grid.rows[i].text(0))) {
            found.names.push_back(grid.rows[i].cells[0]);
            found.edges.side.insert(fold(grid.rows[i].text(0)));
        }
    }
    return found;
}

}  // namespace

std::optional<Edges> find_edges(const Grid& grid, const Options& options) {
    constexpr std::size_t margin = 4;  // The names are this near to one side or the other.
    Edges best;
    std::size_t most_shared = 0;
    const auto consider = [&](Edges edges) {
        if (const std::size_t shared = count_shared(grid, edges); shared > most_shared) {
            most_shared = shared;
            best = std::move(edges);
        }
    };
    for (std::size_t header = 0; header + 2 < grid.rows.size() && header <= most_title_rows;
         ++header) {
        const std::size_t width = grid.rows[header].cells.size();
        for (std::size_t names = 0; names < width; ++names) {
            if (names < margin || names + margin >= width) {
                consider({header, names, 0});
            }
        }
        if (width < grid.rows[header + 1].cells.size()) {
            consider({header, 0, 1});
        }
    }
    return most_shared > 0 && holds_results(grid, best, options) ? std::optional(best)
                                                                 : std::nullopt;
}

bool has_results_for_names(const Grid& grid, const Edges& edges, const Options& options) {
    const GridRow& header = grid.rows[edges.header];
    const std::string& corner = header.text(edges.names);
    const bool stands_among_results =
        edges.shift == 0 && is_cell_text(corner, options) &&
        (!is_filler(corner) || (edges.names > 0 && !is_cell_text(header.text(0), options)));
    // With sides, a typo may stand for the corner; only numbers are likely hands there.
    const bool is_among_words =
        options.has_sides() && ranges::any_of(edges.top, [&](const auto& name) {
            return edges.side.contains(name) && !is_code(name);
        });
    return (stands_among_results || is_among_words) &&
           ranges::all_of(edges.top, [&](const std::string& name) {
               return !edges.side.contains(name) || is_cell_text(name, options);
           });
}

std::optional<Rectangle> find_rectangle(const Grid& grid, const Options& options) {
    const std::size_t fewest = options.has_sides() ? 1 : 2;
    std::optional<Rectangle> first;
    for (std::size_t row = 0; row + fewest < grid.rows.size() && row <= most_title_rows; ++row) {
        const std::optional<std::size_t> at = header_from(grid, row, options);
        if (!at) {
            continue;
        }
        Rectangle found = rectangle_under(grid, *at, options);
        if (std::min(found.titles.size(), found.names.size()) >= fewest) {
            if (options.has_sides() || found.is_square()) {
                return found;
            }
            first = first.value_or(found);
        }
    }
    return first;
}

std::optional<std::pair<Grid, Edges>> with_both_edges(const Grid& grid, const Options& options) {
    const auto is_filled = [](const GridRow& row) { return row.filled() > 1; };
    const auto begin = ranges::find_if(grid.rows, is_filled);
    const auto end = std::find_if(grid.rows.rbegin(), grid.rows.rend(), is_filled).base();
    if (end - begin < 2) {
        return std::nullopt;
    }
    const auto at = static_cast<std::size_t>(begin - grid.rows.begin());
    const auto rows = std::span(grid.rows).subspan(at, static_cast<std::size_t>(end - begin));
    const bool on_top = begin->cells.size() + 1 == rows.size();
    const auto body = rows.subspan(on_top ? 1 : 0);
    const std::size_t width = begin->cells.size();
    Edges edges{at, on_top || is_cell_text(begin->text(0), options) ? body.size() : 0};
    std::vector<Snippet> names;
    for (std::size_t i = 0; i < body.size() && (on_top || width == body.size() + 1); ++i) {
        const Snippet name = on_top ? begin->cell(i) : body[i].cell(edges.names);
        if (body[i].cells.size() != width || is_cell_text(name.text, options) ||
            name.text.find('\\') != std::string::npos || role_of(name.text) != Sense::other ||
            !edges.side.insert(fold(name.text)).second) {
            return std::nullopt;
        }
        names.push_back(name);
    }
    if (names.size() < 2 || !is_square_of_results(body, edges.names == 0 ? 1 : 0, options)) {
        return std::nullopt;
    }
    Grid whole = grid;
    if (on_top) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            whole.rows[at + 1 + i].cells.push_back(names[i]);
        }
    } else {
        names.insert(edges.names == 0 ? names.begin() : names.end(), Snippet{"", names[0].span});
        whole.rows.insert(whole.rows.begin() + static_cast<std::ptrdiff_t>(at), GridRow{names});
    }
    return std::pair{std::move(whole), std::move(edges)};
}

}  // namespace janken::importer
