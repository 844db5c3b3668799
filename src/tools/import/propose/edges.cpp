#include "tools/import/propose/edges.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

/// Fills in the names down the side, and gives those that the header has too. Gives none if they
/// are too few, or if the rows repeat as in a table of pairs.
Names shared_names(const Grid& grid, Edges& edges) {
    const Row& header = grid.rows[edges.header];
    Names top;
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        if (i + edges.shift != edges.names && !header.text(i).empty()) {
            top.insert(fold(header.text(i)));
        }
    }
    const std::size_t width = top.size();
    std::size_t rows = 0;
    for (std::size_t i = edges.header + 1; i < grid.rows.size(); ++i) {
        rows += filled_cells(grid.rows[i]) > 1 ? 1U : 0U;
        if (rows > 2 * width || i - edges.header > 2 * width + most_title_rows) {
            return {};
        }
        edges.side.insert(fold(grid.rows[i].text(edges.names)));
    }
    std::erase_if(top, [&](const std::string& name) { return !edges.side.contains(name); });
    return top.size() >= 2 && 2 * top.size() >= std::max(width, rows) ? top : Names{};
}

/// Whether the first rows hold results, and not lists of hands. Unknown words pass for results,
/// except where the edges could have been found in any text.
bool holds_results(const Grid& grid, const Edges& edges, const Options& options) {
    constexpr std::size_t sample = 8;
    std::size_t results = 0;
    std::size_t hands = 0;
    std::size_t strangers = 0;  // Hands that are neither their row's nor their column's.
    std::size_t cells = 0;
    const Row& header = grid.rows[edges.header];
    const auto body = std::span(grid.rows).subspan(edges.header + 1);
    for (const Row& row : body.first(std::min(body.size(), sample))) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string title = fold(header.text(column - edges.shift));
            const std::string text = fold(row.text(column));
            if (column == edges.names || !edges.side.contains(title)) {
                continue;
            }
            ++cells;
            if (is_value(text, options)) {
                ++results;
            } else if (edges.side.contains(text)) {
                ++hands;
                strangers += text != title && text != fold(row.text(edges.names)) ? 1U : 0U;
            }
        }
    }
    // A row of a table of pairs or records has a full row above it, or a hand for a corner.
    const std::string corner = edges.shift == 0 ? fold(header.text(edges.names)) : "";
    const bool may_be_data =
        !corner.empty() &&
        (edges.side.contains(corner) ||
         (edges.header > 0 && filled_cells(grid.rows[edges.header - 1]) >= header.cells.size()));
    const bool is_plain = edges.names <= 1 && !grid.is_spaced() && !may_be_data;
    return (5 * hands < cells || strangers == 0) && (is_plain || 3 * results >= 2 * cells);
}

/// Whether the edges only agree because a row and a column of results have the same values.
bool are_results(const Grid& grid, const Edges& edges, const Names& shared,
                 const Options& options) {
    const Row& header = grid.rows[edges.header];
    const std::string_view corner = header.text(edges.names);
    const bool stands_among_results =
        edges.shift == 0 && is_value(corner, options) &&
        (!is_filler(corner) || (edges.names > 0 && !is_value(header.text(0), options)));
    // With sides, a typo may stand for the corner, and only numbers are likely hands.
    const bool is_among_words = options.has_sides() && !ranges::all_of(shared, is_code);
    return (stands_among_results || is_among_words) &&
           ranges::all_of(shared, [&](const std::string& name) { return is_value(name, options); });
}

}  // namespace

std::optional<Edges> find_shared_edges(const Grid& grid, const Options& options) {
    constexpr std::size_t margin = 4;  // The names are this near to one side or the other.
    Edges best;
    Names most_shared;
    const auto consider = [&](Edges edges) {
        if (Names shared = shared_names(grid, edges); shared.size() > most_shared.size()) {
            most_shared = std::move(shared);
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
    best.are_shared = true;
    if (most_shared.empty() || !holds_results(grid, best, options)) {
        return std::nullopt;
    }
    best.are_results = are_results(grid, best, most_shared, options);
    return best;
}

std::optional<Edges> find_first_edges(const Grid& grid, const Options& options) {
    // Among numbers, `L` is left and `T` is top, and not a loss and a tie.
    const auto is_a_value = [&](const table::Cell& cell) {
        return is_code(cell.text) || options.value_of(cell.text) != nullptr ||
               (!options.has_numbers() && result_of(cell.text));
    };
    const auto has_values = [&](const Row& row) {
        return std::any_of(row.cells.begin() + 1, row.cells.end(), [&](const table::Cell& cell) {
            return !cell.text.empty() && is_a_value(cell);
        });
    };
    const auto has_corner = [](const Row& row) {
        return !row.text(1).empty() &&
               (row.text(0).empty() || !names_in_corner(row.text(0)).empty());
    };
    const auto top = std::span(grid.rows).first(std::min(grid.rows.size(), most_title_rows + 2));
    auto header =
        ranges::find_if(top, [&](const Row& row) { return has_corner(row) || has_values(row); });
    if (header == top.end() || (!has_corner(*header) && header == top.begin())) {
        return std::nullopt;
    }
    header -= has_corner(*header) ? 0 : 1;
    const auto body =
        std::span(grid.rows).subspan(static_cast<std::size_t>(header - top.begin()) + 1);
    // In a table of pairs another name follows the first. With sides, a typo may stand there.
    const auto starts_with_value = [&](const Row& row) {
        return is_value(row.text(1), options) &&
               (&row == body.data() || (options.has_sides() && !is_filler(row.text(1))));
    };
    if (body.empty() || header->text(1).empty() ||
        (ranges::none_of(body, starts_with_value) &&
         !(options.has_sides() && !names_in_corner(header->text(0)).empty()))) {
        return std::nullopt;
    }
    Edges edges{grid.rows.size() - body.size() - 1, 0,
                !has_corner(*header) && header->cells.size() + 1 == body[0].cells.size() ? 1U : 0U};
    std::size_t rows = 0;
    for (const Row& row : body) {
        const bool is_hand =
            filled_cells(row) > 1 && !is_total(row.text(0)) && !options.drops(row.text(0));
        // In a table of pairs the rows' names repeat.
        if (!edges.side.insert(fold(row.text(0))).second && is_hand && !has_corner(*header)) {
            return std::nullopt;
        }
        rows += is_hand ? 1 : 0;
    }
    const auto is_hand = [&](const table::Cell& cell) {
        return !cell.text.empty() && !is_total(cell.text) && !options.drops(cell.text);
    };
    const auto columns = static_cast<std::size_t>(std::count_if(
        header->cells.begin() + (edges.shift == 0 ? 1 : 0), header->cells.end(), is_hand));
    edges.is_square = rows == columns;
    return std::min(rows, columns) >= (options.has_sides() ? 1 : 2) ? std::optional(edges)
                                                                    : std::nullopt;
}

std::vector<std::string> names_in_corner(std::string_view corner) {
    const std::string text = replace_each(normalise(corner), "╲", "\\");
    const std::size_t mark = text.find('\\');
    std::vector<std::string> names{std::string(trim(text.substr(0, mark))),
                                   std::string(trim(text.substr(mark + 1)))};
    return mark == std::string::npos || ranges::contains(names, "") ? std::vector<std::string>{}
                                                                    : names;
}

std::optional<bool> columns_attack(std::string_view corner) {
    std::string text = replace_each(corner, "↴", "↓");
    const std::size_t down = text.find("↓");
    const std::size_t across = text.find("→");
    for (const std::string_view mark : {"↓", "→", "╲"}) {
        text = replace_each(text, mark, " ");
    }
    const std::vector<std::string> words = table::words_of(text);
    const auto attacker = ranges::find_if(words, [](const std::string& word) {
        return table::speaks_of(table::Topic::attacking, word) || word == "player" ||
               table::is_word(table::Sense::own, word);
    });
    const auto defender = ranges::find_if(words, [](const std::string& word) {
        return table::speaks_of(table::Topic::defending, word) ||
               table::is_word(table::Sense::opponent, word);
    });
    if (attacker == words.end() || defender == words.end() || attacker == defender) {
        return std::nullopt;
    }
    if (down != std::string::npos && across != std::string::npos) {
        return (attacker < defender) != (down < across);
    }
    if (attacker < defender || !names_in_corner(corner).empty()) {
        return defender < attacker;
    }
    return std::nullopt;
}

}  // namespace janken::importer
