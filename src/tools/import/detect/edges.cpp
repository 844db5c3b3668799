#include "tools/import/detect/edges.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

constexpr std::size_t most_title_rows = 20;

bool is_cell_text(const std::string& text, const Options& options) {
    return is_filler(text) || is_code(text) || result_of(text, options);
}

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
    const auto shared = static_cast<std::size_t>(
        std::count_if(edges.top.begin(), edges.top.end(),
                      [&](const std::string& name) { return edges.side.contains(name); }));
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
    for (std::size_t i = edges.header + 1; i < std::min(grid.rows.size(), edges.header + 9); ++i) {
        for (std::size_t column = 0; column < grid.rows[i].cells.size(); ++column) {
            const std::string& text = grid.rows[i].text(column);
            if (column != edges.names) {
                const bool is_result = is_cell_text(text, options);
                results += is_result ? 1U : 0U;
                const bool is_hand = !is_result && edges.top.contains(fold(text));
                hands += is_hand ? 1U : 0U;
                winners += is_hand && names_its_winner(grid, edges, grid.rows[i], column) ? 1U : 0U;
                ++cells;
            }
        }
    }
    const bool is_plain = edges.names <= 1 && !is_spaced(grid);
    return (5 * hands < cells || winners == hands) && (is_plain || 3 * results >= 2 * cells);
}

/// A name and then results, `width` cells in all.
bool is_named_row(const GridRow& row, std::size_t width, const Options& options) {
    return row.cells.size() == width && !is_cell_text(row.text(0), options) &&
           std::all_of(row.cells.begin() + 1, row.cells.end(),
                       [&](const Snippet& cell) { return is_cell_text(cell.text, options); });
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
    return stands_among_results &&
           std::all_of(edges.top.begin(), edges.top.end(), [&](const std::string& name) {
               return !edges.side.contains(name) || is_cell_text(name, options);
           });
}

std::optional<Square> find_square(const Grid& grid, const Options& options) {
    for (std::size_t at = 0; at + 2 < grid.rows.size() && at <= most_title_rows; ++at) {
        const GridRow& header = grid.rows[at];
        const std::size_t width = grid.rows[at + 1].cells.size();
        if (header.cells.size() != width && header.cells.size() + 1 != width) {
            continue;
        }
        Square square{.edges = {at, 0, width - header.cells.size()}};
        for (std::size_t i = 1 - square.edges.shift; i < header.cells.size(); ++i) {
            if (!header.text(i).empty() && !is_sum(header.text(i))) {
                square.titles.push_back(i);
            }
        }
        for (std::size_t i = at + 1;
             i < grid.rows.size() && is_named_row(grid.rows[i], width, options); ++i) {
            if (!is_sum(grid.rows[i].text(0))) {
                square.names.push_back(grid.rows[i].cells[0]);
                square.edges.side.insert(fold(grid.rows[i].text(0)));
            }
        }
        if (square.titles.size() >= 2 && square.titles.size() == square.names.size() &&
            !is_named_row(header, width, options)) {
            return square;
        }
    }
    return std::nullopt;
}

}  // namespace janken::importer
