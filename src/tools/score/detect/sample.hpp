// The first rows of a log, with what each cell holds: all that its layout is worked out from.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "table/stream/reader.hpp"
#include "tools/score/vocabulary.hpp"

namespace janken::score {

constexpr std::size_t sample_rows = 1000;
constexpr std::size_t sampled_row_start = 256;  ///< The bytes of a row that are kept as they are.

enum class Holds : std::uint8_t { nothing, other, word, code, forfeited /* or absent */ };

struct SampleCell {
    std::string text;  ///< Trimmed.
    Holds holds = Holds::nothing;
};

struct SampleRow {
    std::vector<SampleCell> cells;
    std::uint64_t line = 0;
    std::string raw;  ///< Its start, at least.
    std::string fault;
    bool is_cut = false;
    bool blank_below = false;

    /// A cell past the row's end holds nothing.
    const SampleCell& operator[](std::size_t column) const;
    bool has_move() const;
};

struct Sample {
    table::Format format;
    std::string array;            ///< Of a JSON document, the one that was read.
    std::vector<SampleRow> rows;  ///< Without a `sep=` line, blank rows and lines of dashes.
    bool whole = false;           ///< Whether the log has no other rows.
};

/// What the input holds now, in the format that shows the most hands. With `first_only`, rows after
/// the first two with a hand have no say. Throws a `Failure` if it is no text, or broken JSON.
Sample take_sample(table::Input& input, const Options& options, const Vocabulary& vocabulary,
                   bool first_only);

/// How many rows hold each kind of thing in one column.
struct Census {
    std::size_t words = 0;
    std::size_t codes = 0;
    std::size_t forfeits = 0;

    std::size_t hands() const { return words + codes; }
    std::size_t moves() const { return hands() + forfeits; }
};

std::vector<Census> census_of(std::span<const SampleRow> rows);

/// The columns in which most rows hold hands.
struct Candidates {
    std::vector<std::size_t> words;
    std::vector<std::size_t> codes;
    std::vector<std::size_t> sparse;  ///< Those with any move at all, the above included.

    const std::vector<std::size_t>& best() const { return words.empty() ? codes : words; }
};

Candidates candidates_of(std::span<const SampleRow> rows);

/// The commonest number of cells in a row.
std::size_t usual_width(std::span<const SampleRow> rows);

/// The same, or the greatest where players who are out may lack a cell.
std::size_t width_of(std::span<const SampleRow> rows, const Options& options);

/// A number, a date or a time.
bool is_numeric(std::string_view text);

/// A line of dashes of any length, unless a dash is a spelling; a Markdown rule or fence.
bool is_decoration(const table::Row& row, const Vocabulary& vocabulary);

}  // namespace janken::score
