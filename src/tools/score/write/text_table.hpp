// A table for the terminal that may have millions of rows. It keeps none: each row is made twice,
// once to be measured and once to be written.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/score/dictionary.hpp"
#include "tools/score/scores.hpp"

namespace janken::score {

/// Adds the cells of a row, which must be printable.
using MakeRow = std::function<void(std::size_t row, Texts& cells)>;

/// `alignments` has a `<` or a `>` for each column; those past its end go to the right.
void write_table(std::size_t rows, std::string_view alignments, const MakeRow& make_row,
                 const Sink& sink);

/// Whether `printable` would leave it as it is, and each of its bytes takes one cell.
inline bool is_plain_ascii(std::string_view text) {
    bool plain = true;
    for (const char byte : text) {
        plain &= byte >= ' ' && byte < '\x7F';
    }
    return plain;
}

}  // namespace janken::score
