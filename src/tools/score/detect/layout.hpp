// How one log is to be read, worked out once from its first rows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/records/stream/reader.hpp"
#include "tools/score/detect/columns.hpp"

namespace janken::score {

struct Layout {
    std::string file;
    std::string encoding;
    records::Format format;
    std::string array;               ///< Of a JSON document, the one with the rounds.
    std::vector<std::string> names;  ///< The header's cells or the keys, if there are any.
    std::optional<std::uint64_t> header_line;
    std::size_t titles = 0;        ///< Rows above the header, or the rounds, that are neither.
    std::uint64_t first_line = 1;  ///< Where the rounds start.
    std::size_t usual_width = 0;
    std::size_t width = 0;            ///< Text past this many cells makes a row bad.
    Columns columns;                  ///< In a log of no rounds, the hands' may be unknown.
    std::vector<std::size_t> spares;  ///< Places in JSON lists where a hand makes a row bad.

    bool is_text() const { return format.syntax == records::Syntax::delimited; }
};

/// Reads ahead in `input` but consumes nothing. For `--each` on a pipe it waits for no more than
/// the first round. Throws a `Failure` where it would have to guess.
Layout find_layout(records::Input& input, const Options& options, const Vocabulary& vocabulary);

}  // namespace janken::score
