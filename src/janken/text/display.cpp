#include "janken/text/display.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <utf8proc.h>

#include "janken/text/unicode.hpp"

namespace janken {
namespace {

struct Grapheme {
    std::size_t size;
    std::size_t width;
};

Grapheme first_grapheme(std::string_view text) {
    const CodePoint base = first_code_point(text);
    auto previous = static_cast<utf8proc_int32_t>(base.value);
    Grapheme grapheme{base.size, static_cast<std::size_t>(utf8proc_charwidth(previous))};
    utf8proc_int32_t state = 0;
    while (grapheme.size < text.size()) {
        const CodePoint next = first_code_point(text.substr(grapheme.size));
        const auto value = static_cast<utf8proc_int32_t>(next.value);
        if (utf8proc_grapheme_break_stateful(previous, value, &state)) {
            break;
        }
        const bool makes_emoji = value == 0xFE0F || (value >= 0x1F1E6 && value <= 0x1F3FF);
        if (makes_emoji) {
            grapheme.width = 2;
        } else if (value == 0xFF9E || value == 0xFF9F) {
            ++grapheme.width;  // Half-width voicing marks take a cell of their own.
        }
        previous = value;
        grapheme.size += next.size;
    }
    return grapheme;
}

/// The text up to the first space. A phrase in backticks counts as one word.
std::string_view first_word(std::string_view text) {
    const std::size_t closing = text.starts_with('`') ? text.find('`', 1) : 0;
    return text.substr(0, text.find(' ', closing == std::string_view::npos ? 0 : closing));
}

std::string padding(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, display_width(text)), ' ');
}

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        if (next.valid && !is_control(next.value)) {
            shown += text.substr(0, next.size);
        } else if (const auto at = std::string_view("\n\r\t").find(text[0]); at < 3) {
            shown += {'\\', "nrt"[at]};
        } else if (next.size == 1) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        } else {
            shown += fmt::format("\\u{{{:x}}}", std::uint32_t{next.value});
        }
        text.remove_prefix(next.size);
    }
    return shown;
}

std::size_t grapheme_size(std::string_view text) {
    return first_grapheme(text).size;
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> all;
    for (; !text.empty(); text.remove_prefix(all.back().size())) {
        all.push_back(text.substr(0, grapheme_size(text)));
    }
    return all;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const Grapheme next = first_grapheme(text);
        width += next.width;
        text.remove_prefix(next.size);
    }
    return width;
}

std::size_t widest_of(std::span<const std::string> texts) {
    std::size_t widest = 0;
    for (const std::string& text : texts) {
        widest = std::max(widest, display_width(text));
    }
    return widest;
}

std::string pad_right(std::string_view text, std::size_t width) {
    return std::string(text) + padding(text, width);
}

std::string pad_left(std::string_view text, std::size_t width) {
    return padding(text, width).append(text);
}

std::string shorten(std::string_view text, std::size_t width) {
    std::size_t fits_with_ellipsis = 0;
    for (std::size_t at = 0, used = 0; at < text.size();) {
        const Grapheme next = first_grapheme(text.substr(at));
        used += next.width;
        at += next.size;
        if (used > width) {
            return std::string(text.substr(0, fits_with_ellipsis)) + (width > 0 ? "…" : "");
        }
        if (used < width) {
            fits_with_ellipsis = at;
        }
    }
    return std::string(text);
}

std::string wrap(std::string_view text, std::size_t width, std::string_view indent,
                 std::size_t used) {
    std::string wrapped;
    while (!text.empty()) {
        const std::string_view word = first_word(text);
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        const std::size_t word_width = display_width(word);
        if (!wrapped.empty() && used + 1 + word_width > width) {
            wrapped.append("\n").append(indent);
            used = display_width(indent);
        } else if (!wrapped.empty()) {
            wrapped += ' ';
            ++used;
        }
        wrapped += word;
        used += word_width;
    }
    return wrapped;
}

}  // namespace janken
