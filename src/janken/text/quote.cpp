#include "janken/text/quote.hpp"

#include <array>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

bool needs_escape(char32_t code_point) {
    return is_control(code_point) || code_point == 0xFEFF || code_point == 0xFFFE ||
           code_point == 0xFFFF;
}

/// Punctuation of any width may be syntax, since janken reads `，` as a comma.
bool is_safe_bare(char32_t c, bool first) {
    if (c < 0x80) {
        const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
        const bool inner = (c >= '0' && c <= '9') || c == ' ' || c == '-' || c == '.' || c == '\'';
        return letter || (inner && !first);
    }
    const bool punctuation = (c >= 0x2010 && c <= 0x205E) || c == 0x2212 || c == 0x3001 ||
                             (c >= 0x300C && c <= 0x3011) || (c >= 0xFF01 && c <= 0xFF20) ||
                             (c >= 0xFF3B && c <= 0xFF40) || (c >= 0xFF5B && c <= 0xFF64);
    const bool like_a_dash = c == U'ー' || c == U'・' || c == U'·';
    return !punctuation && !(first && like_a_dash) && !is_space(c) && !is_invisible(c) &&
           !needs_escape(c);
}

bool can_stand_bare(std::string_view text) {
    constexpr std::array<std::string_view, 9> typed{"null", "true", "false", "yes", "no",
                                                    "on",   "off",  "y",     "n"};
    if (text.empty() || text.ends_with(' ') || ranges::contains(typed, fold(text))) {
        return false;
    }
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = first_code_point(text.substr(at));
        if (!next.valid || !is_safe_bare(next.value, at == 0)) {
            return false;
        }
        at += next.size;
    }
    return true;
}

}  // namespace

std::string double_quoted(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        if (const auto at = std::string_view("\"\\\n\r\t").find(text[0]); at < 5) {
            quoted += {'\\', "\"\\nrt"[at]};
        } else if (needs_escape(next.value)) {
            quoted += fmt::format("\\u{:04x}", std::uint32_t{next.value});
        } else {
            append_utf8(quoted, next.value);
        }
        text.remove_prefix(next.size);
    }
    return quoted + '"';
}

std::string yaml_scalar(std::string_view text) {
    return can_stand_bare(text) ? std::string(text) : double_quoted(text);
}

std::string yaml_list(std::span<const std::string> items) {
    std::string list = "[";
    for (const std::string& item : items) {
        list.append(list.size() > 1 ? ", " : "").append(yaml_scalar(item));
    }
    return list + ']';
}

std::string replace_each(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

}  // namespace janken
