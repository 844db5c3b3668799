// One pass over the text before yaml-cpp sees it. It knows just enough YAML to tell punctuation
// from text, and uses that to
//  - write look-alike punctuation and odd spaces as the ASCII that was meant;
//  - quote the scalars whose text yaml-cpp would lose, and note where each scalar ends;
//  - refuse what would make yaml-cpp run out of memory, swallow text or blame another line.
#pragma once

#include <vector>

#include "janken/yaml/scalars.hpp"

namespace janken {

struct Prescan {
    Rewritten copy;
    std::vector<Token> tokens;  ///< Scalars, aliases, and bracketed lists and maps, by their start.
};

Prescan prescan(const Reporter& reporter);

/// The first token at or after an offset in the rewritten text.
Token token_at(const Prescan& scanned, std::size_t offset);

[[noreturn]] void refuse_depth(const Reporter& reporter, Span span);
[[noreturn]] void refuse_values(const Reporter& reporter, Span span);

}  // namespace janken
