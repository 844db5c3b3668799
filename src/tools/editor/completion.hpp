// What may be written at the cursor.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/editor/buffer.hpp"

namespace janken::editor {

struct Choice {
    enum class Kind : std::uint8_t { key, word, hand, tier, side, ruleset };

    Kind kind;
    std::string label;
    std::string text;  ///< To insert: a key has its colon, and a name its quotes if it needs them.
    std::string help;  ///< Markdown; may be empty.
};

struct Completions {
    Span replaced;                ///< What has been typed of the word. It lies on one line.
    std::vector<Choice> choices;  ///< Unfiltered: the editor matches them to the word.
};

Completions complete(const Buffer& buffer, std::size_t offset);

}  // namespace janken::editor
