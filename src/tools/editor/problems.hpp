// `check`'s diagnostics for an editor, which can mark only the file that it shows.
#pragma once

#include <string>
#include <vector>

#include "tools/editor/buffer.hpp"

namespace janken::editor {

struct QuickFix {
    std::string title;
    std::vector<Edit> edits;
    bool is_safe = false;
};

struct Problem {
    Code code;
    Span span;                  ///< For a fault in a parent, the value of `extends`.
    std::string message;        ///< With a line each for the label, details and help.
    std::vector<Note> related;  ///< Each is in the buffer or in a file on disk.
    std::vector<QuickFix> fixes;
};

std::vector<Problem> problems_of(const Buffer& buffer);

/// The place itself if an editor can open it; for one in a built-in, the value of `extends`.
Place openable(const Buffer& buffer, const Place& place);

/// One edit that turns the buffer into `text`, and leaves alone what they start and end with.
Edit edit_towards(const Buffer& buffer, std::string_view text);

}  // namespace janken::editor
