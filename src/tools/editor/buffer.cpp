#include "tools/editor/buffer.hpp"

#include <algorithm>

#include "janken/load/builtins.hpp"
#include "janken/text/unicode.hpp"

namespace janken::editor {
namespace {

std::uint32_t units_of(CodePoint character) {
    return character.value > 0xFFFF ? 2 : 1;
}

std::string_view first_line_end(std::string_view text) {
    const std::string_view rest = text.substr(std::min(text.find_first_of("\r\n"), text.size()));
    if (rest.starts_with("\r\n")) {
        return "\r\n";
    }
    return rest.starts_with('\r') ? "\r" : "\n";
}

std::uint32_t units_before_line(const Buffer& buffer, const Source& source, std::size_t line) {
    return line == 1 && buffer.has_byte_order_mark && &source == &buffer.source() ? 1 : 0;
}

}  // namespace

Buffer open_buffer(std::string_view text, const std::filesystem::path& path, const Files& files) {
    return {load_bytes(text, path, {.warnings = Warnings::all, .files = files}), files,
            text.starts_with("\uFEFF"), first_line_end(text)};
}

Point point_of(const Buffer& buffer, const Source& source, std::size_t offset) {
    const std::size_t line = line_of(source, offset);
    Point point{static_cast<std::uint32_t>(line - 1), units_before_line(buffer, source, line)};
    for (auto rest = text_of(source, span_of(source.line_starts[line - 1], offset));
         !rest.empty();) {
        const CodePoint next = first_code_point(rest);
        point.character += units_of(next);
        rest.remove_prefix(next.size);
    }
    return point;
}

std::size_t offset_of(const Buffer& buffer, Point point) {
    const Source& source = buffer.source();
    if (point.line >= source.line_starts.size()) {
        return source.text.size();
    }
    Span rest = line_span(source, point.line + 1);
    std::uint32_t units = units_before_line(buffer, source, point.line + 1);
    while (units < point.character && rest.begin < rest.end) {
        const CodePoint next = first_code_point(text_of(source, rest));
        units += units_of(next);
        rest.begin += static_cast<std::uint32_t>(next.size);
    }
    return rest.begin;
}

bool is_builtin(const Source& source) {
    return builtin_text(source.name) == source.text;
}

}  // namespace janken::editor
