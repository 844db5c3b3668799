// A cursor that copies a source's text, changes some of it on the way, and remembers how the
// offsets of the copy map back to those of the source.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/reporter.hpp"
#include "janken/text/unicode.hpp"

namespace janken {

/// From `offset` in the copy on, it runs in step with the source from `source_offset`.
struct Shift {
    std::uint32_t offset;
    std::uint32_t source_offset;
};

struct Rewritten {
    std::string text;
    std::vector<Shift> shifts{{0, 0}};
};

std::uint32_t source_offset(const Rewritten& copy, std::size_t offset);

constexpr char32_t end_of_text = 0;
constexpr char32_t ideographic_space = 0x3000;

bool is_one_of(char32_t c, std::u32string_view set);

/// A space, a line end, or the end of the text.
bool is_separator(char32_t c);

/// Shows nothing, and is no line end.
bool is_blank(char32_t c);

/// A space of any kind takes the columns that it seems to take.
std::size_t columns_of(char32_t blank);

struct Rewriter {
    const Reporter& reporter;
    std::string_view text = reporter.source->text;
    std::size_t at = 0;
    Rewritten copy;
    std::size_t line_start = 0;  ///< In the copy.

    std::size_t column() const { return copy.text.size() - line_start; }

    CodePoint code_point(std::size_t offset) const {
        return offset < text.size() ? first_code_point(text.substr(offset))
                                    : CodePoint{0, 0, false};
    }
    char32_t peek() const { return code_point(at).value; }
    char32_t peek_second() const { return code_point(here().end).value; }
    Span here() const { return span_of(at, at + code_point(at).size); }
    std::size_t after_blanks(std::size_t offset) const;
    std::size_t after_spaces(std::size_t offset) const;  ///< Line ends too.

    /// Copies one character, and refuses a control character, at which yaml-cpp may stop reading.
    void take();
    void take_line();
    void take_as(std::string_view meant) { rewrite(code_point(at).size, meant); }
    void rewrite(std::size_t bytes, std::string_view meant);

    /// Forgets what was copied since the cursor was at `offset` and the copy had `size` bytes.
    void go_back(std::size_t offset, std::size_t size);
};

}  // namespace janken
