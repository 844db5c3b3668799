// One pass over the lexer's tokens before yaml-cpp sees the text. It
//  - writes look-alike punctuation and odd spaces as the ASCII that was meant;
//  - quotes the scalars whose text yaml-cpp would lose, and notes where each value ends;
//  - refuses what would make yaml-cpp run out of memory, swallow text or blame another line;
//  - takes the numbers out of a chart's rows, over which yaml-cpp would spend most of a load.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/reporter.hpp"
#include "janken/yaml/lexer.hpp"

namespace janken::yaml {

/// From `offset` on, the prepared text runs in step with the source from `source_offset`.
struct Shift {
    std::uint32_t offset;
    std::uint32_t source_offset;
};

/// Where a scalar, an alias, or a list or map in brackets stands in the source.
struct ValueSpan {
    Span span;
    bool quoted = false;
    /// The fast path for charts. yaml-cpp sees this list as `[]`, and its items are the values that
    /// follow within its span. It applies to a list of bare ASCII numbers on one line: `[1, -2,
    /// 5%]` qualifies, and `[1, "2"]` and `[1,,2]` do not. tests/ruleset/lexer_test.cpp compares it
    /// with the general path.
    bool is_number_row = false;
};

struct Prepared {
    std::string text;  ///< What yaml-cpp reads.
    std::vector<Shift> shifts{{0, 0}};
    std::vector<ValueSpan> values;   ///< In the order of their starts.
    std::vector<Span> mixed_commas;  ///< See `Tree::mixed_commas`.
};

/// Throws `Stopped` at the first fault.
Prepared prepare(const Reporter& reporter, const Vocabulary& vocabulary);

/// The offset in the source that corresponds to one in the prepared text.
std::uint32_t source_offset(const Prepared& prepared, std::size_t offset);

}  // namespace janken::yaml
