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

enum class Holds : std::uint8_t { nothing, other, word, code, forfeited /* or absent */ };

/// A row with trimmed cells. Its views last until the input next reads.
struct SampleRow : table::Row {
    std::vector<Holds> contents;  ///< By column.
    bool has_blank_below = false;

    Holds holds(std::size_t column) const {
        return column < contents.size() ? contents[column] : Holds::nothing;
    }

    bool has_move() const;
};

using SampleRows = std::span<const SampleRow>;

struct Sample {
    table::Format format;
    std::string array;            ///< The array of a JSON document that was read.
    std::vector<SampleRow> rows;  ///< Without a `sep=` line, blank rows and lines of dashes.
    bool is_whole = false;        ///< The log has no other rows.
};

/// The rows that the input holds now, in the format that shows the most hands. A `live` sample ends
/// at the second row with a hand. Throws a `Failure` if the input is no text, or broken JSON.
Sample take_sample(table::Input& input, const Rules& rules, bool live);

/// For a message: "line 3 is `rock,papr`", with the row's fault if it has one.
std::string shown_row(const SampleRow& row);

/// How many rows hold each kind of thing in one column.
struct Census {
    std::size_t words = 0;
    std::size_t codes = 0;
    std::size_t forfeits = 0;
    std::size_t others = 0;  ///< Any other text.

    std::size_t hands() const { return words + codes; }
    std::size_t moves() const { return hands() + forfeits; }
};

std::vector<Census> census_of(SampleRows rows);

/// The columns in which most rows hold hands.
struct Candidates {
    std::vector<std::size_t> words;
    std::vector<std::size_t> codes;
    std::vector<std::size_t> sparse;  ///< The columns with any move at all.

    const std::vector<std::size_t>& best() const { return words.empty() ? codes : words; }
};

Candidates candidates_of(SampleRows rows);

/// The commonest number of cells in a row.
std::size_t usual_width(SampleRows rows);

/// The usual width, or the greatest where players who are out may lack a cell.
std::size_t width_of(SampleRows rows, const Options& options);

/// Whether the text is a number, a date or a time.
bool is_numeric(std::string_view text);

/// Whether the row is a rule, or a line of dashes of any length where a dash is no spelling.
bool is_decoration(const table::Row& row, const Vocabulary& vocabulary);

}  // namespace janken::score
