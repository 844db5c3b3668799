// What to say of the word under the pointer: how a hand fares, or a key's help.
#pragma once

#include <optional>
#include <string>

#include "tools/editor/buffer.hpp"

namespace janken::editor {

struct Hover {
    Span span;
    /// Paragraphs. A user's text stands only in code spans, so it stays text.
    std::string markdown;
};

std::optional<Hover> hover(const Buffer& buffer, std::size_t offset);

}  // namespace janken::editor
