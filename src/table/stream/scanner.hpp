// The vector fast path, which finds delimiters and line ends 64 bytes at a time. It applies to
// plain rows: those of one line, in which each quote opens a cell, closes one, or is doubled inside
// one. `a,"b,c"` qualifies, and `a,5" nail` does not. tests/table/table_test.cpp compares each
// instruction set with the portable code, and tests/score/agreement_test.cpp that with `split_row`.
//
// In a plain row, a byte is inside quotes exactly when an odd number of quotes stand before it,
// which a few shifts work out for 64 bytes at once. The scan stops at the first byte that is not
// plain, and leaves that row to `split_row`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace janken::table {

constexpr std::size_t widest_scan = 8192;

/// Ascending offsets, between two of 0xFFFF: as 16 bits, that is both -1 and past any text.
class Offsets {
public:
    Offsets() { at_[0] = fence; }

    const std::uint16_t* begin() const { return at_.data() + 1; }
    const std::uint16_t* end() const { return begin() + size_; }
    std::size_t size() const { return size_; }

    /// A scanner writes from `room()`, perhaps a little too far, and then says where they end.
    std::uint16_t* room() { return at_.data() + 1; }
    void end_at(std::uint16_t* last) {
        *last = fence;
        size_ = static_cast<std::size_t>(last - begin());
    }

private:
    static constexpr std::uint16_t fence = 0xFFFF;

    std::array<std::uint16_t, widest_scan + 64> at_;
    std::size_t size_ = 0;
};

struct Marks {
    Offsets delimiters;    ///< Those outside quotes.
    Offsets line_ends;     ///< Of CRLF, the LF.
    bool stopped = false;  ///< At a byte that is not plain.
};

/// As the delimiter, this asks for every line end and nothing else, whatever the quotes.
constexpr char only_line_ends = '\n';

/// Scans `text`, which starts a row and holds at most `widest_scan` bytes. The byte after it must
/// be the log's next, and `input_padding` more must be there to load. The delimiter is ASCII; a
/// space stands for `spaces`, of which only single ones are plain.
using Scan = void (*)(std::string_view text, char delimiter, Marks& marks);

struct Scanner {
    std::string_view name;
    Scan scan;
};

/// The scanners that this processor can run, from the fastest to the portable one.
std::vector<Scanner> scanners();

}  // namespace janken::table
