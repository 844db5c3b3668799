// How one log is to be read, worked out once from its first rows.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "table/stream/reader.hpp"
#include "tools/score/detect/columns.hpp"
#include "tools/score/detect/sample.hpp"

namespace janken::score {

constexpr std::string_view encoding_hint =
    "name the log's encoding, as with `--encoding Shift_JIS`, `GBK` or `windows-1252`";

enum class Shape : std::uint8_t { round_per_row, row_per_player, rounds_across, mirrored };

/// A row is read only if this column holds one of the values.
struct Filter {
    std::size_t column;
    std::vector<std::string> values;

    /// Trimmed, and otherwise exactly, but that 7.0 is 7.
    bool accepts(std::string_view cell) const;
};

struct Layout {
    std::string file;
    std::string encoding;
    table::Format format;
    std::string array;               ///< Of a JSON document, the one with the rounds.
    std::vector<std::string> names;  ///< The header's cells or the keys, if there are any.
    std::optional<std::uint64_t> header_line;
    std::size_t titles = 0;        ///< Rows above the header, or the rounds, that are neither.
    std::uint64_t first_line = 1;  ///< Where the rounds start.
    std::size_t usual_width = 0;
    std::size_t width = 0;  ///< Text past this many cells makes a row bad.

    Shape shape = Shape::round_per_row;
    Columns columns;  ///< Of a row's first round. In a log of no rounds, the hands' may be unknown.
    Columns named;    ///< As the options name them, with `no_column` for a name with `*`.
    std::vector<Columns> across;  ///< Of each round, for that shape.
    std::vector<Filter> filters;
    std::vector<std::size_t> spares;  ///< Places in JSON lists where a hand makes a row bad.
    bool has_codes = false;           ///< Some of the first hands are numbers.
    bool has_swapped_seats = false;   ///< Names have made the second column of hands player 1's.
    std::vector<std::string> warnings;

    bool is_text() const { return format.syntax == table::Syntax::delimited; }
    bool joins_rows() const { return shape == Shape::row_per_player || shape == Shape::mirrored; }

    /// Those of `columns` and `filters`.
    std::vector<std::size_t> columns_read() const;
};

/// What tells the seats apart, besides a log itself.
struct Seating {
    const Ruleset& ruleset;
    /// The folded names of the hands' columns in earlier logs, each pair in the order of its seats.
    std::set<std::pair<std::string, std::string>> earlier;
};

/// Reads ahead in `input` but consumes nothing. For `--each` on a pipe it waits for no more than
/// the first round. Throws a `Failure` where it would have to guess.
Layout find_layout(table::Input& input, const Options& options, const Vocabulary& vocabulary,
                   Seating& seating);

/// For a row that `table::Row::is_cut`.
Failure past_the_limit(const std::string& file, std::uint64_t line, bool is_text);

}  // namespace janken::score
