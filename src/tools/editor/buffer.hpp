// A ruleset as an editor holds it. Everything in this folder speaks in spans of the loaded source;
// the functions here turn those into places in the editor's own text, and back.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "janken/load/load.hpp"

namespace janken::editor {

struct Buffer {
    Loaded loaded;  ///< It has every diagnostic that `check` gives.
    Files files;    ///< Where its parents come from.
    // What decoding took out of the editor's text.
    bool has_byte_order_mark = false;
    std::string_view line_end = "\n";

    const Source& source() const { return *loaded.source; }
};

/// `text` is UTF-8, with any line ends. `path` anchors `extends`.
Buffer open_buffer(std::string_view text, const std::filesystem::path& path, const Files& files);

/// A place in the editor's text. Both numbers start at 0, and `character` counts UTF-16 code units,
/// as editors and browsers do.
struct Point {
    std::uint32_t line = 0;
    std::uint32_t character = 0;

    bool operator==(const Point&) const = default;
};

/// `source` is the buffer's own, or a parent's.
Point point_of(const Buffer& buffer, const Source& source, std::size_t offset);

/// A point past the end of its line, or of the text, stands for that end.
std::size_t offset_of(const Buffer& buffer, Point point);

/// Whether the source is a built-in ruleset, which has no file for an editor to open.
bool is_builtin(const Source& source);

}  // namespace janken::editor
