// One pass over the lexer's tokens before yaml-cpp sees the text. It
//  - writes look-alike punctuation and odd spaces as the ASCII that was meant;
//  - quotes the scalars whose text yaml-cpp would lose, and notes where each value ends;
//  - refuses what would make yaml-cpp run out of memory, swallow text or blame another line.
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
