// A reader for each shape of source. Each says whether the source has its shape, and leaves the
// reading untouched if it has not.
#pragma once

#include <span>

#include "janken/yaml/tree.hpp"
#include "tools/import/detect/grid.hpp"
#include "tools/import/reading.hpp"

namespace janken::importer {

/// How `hand` fares against `other`.
struct ResultCell {
    HandId hand;
    HandId other;
    std::optional<Outcome> named;  ///< Where the reader knows more than the cell's text says.
    const Snippet* cell;
};

/// Gives the end of a sentence that says how they were read. Throws a `Question` if they are
/// numbers that no option explains.
std::string read_cells(std::span<const ResultCell> cells, Reading& reading);

/// The same for `--chart` and `--larger-wins`.
std::string read_numbers(std::span<const ResultCell> cells, Reading& reading);

/// Hands along both edges, or along one edge of a square.
bool read_matrix(const Grid& grid, Reading& reading);

/// Says so if the grid would be a matrix but that its rows and columns are different hands.
bool refuse_rectangle(const Grid& grid, Reading& reading);

/// A row for each pair: winner, loser and perhaps a verb, or two hands and a result.
bool read_pairs(const Grid& grid, Reading& reading);

/// "Rock crushes Scissors".
bool read_sentences(std::span<const Snippet> written, Reading& reading);

/// The first line that has the words for a sentence but cannot be read as one.
std::optional<Span> find_unclear_sentence(std::span<const Snippet> written, const Reading& reading);

/// Bare names. Throws a `Question` if they are, and no option says which way the ring runs.
bool read_ring(std::span<const Snippet> names, Reading& reading);

/// Keys that are hands, each with the hands that it beats, unless a key above has `said` otherwise.
bool read_map(const Node& node, std::optional<Outcome> said, Reading& reading);

/// A list or a map of records, one for each hand.
bool read_records(const Node& node, Reading& reading);

/// The same, with a row for each record and a title for each key.
bool read_records(const Grid& grid, Reading& reading);

/// Any of the above in JSON or YAML, at the top or under a key.
bool read_tree(const Node& root, Reading& reading);

/// The one place that chooses a reader. Throws a `Failure` if none fits the source or the options.
void read_source(Reading& reading);

}  // namespace janken::importer
