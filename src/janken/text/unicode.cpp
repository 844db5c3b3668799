#include "janken/text/unicode.hpp"

#include <array>

#include <utf8proc.h>

#include "janken/text/ranges.hpp"

namespace janken {

CodePoint first_code_point(std::string_view text) {
    if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
        return {byte, 1, true};
    }
    utf8proc_int32_t value = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &value);
    if (size <= 0) {
        return {replacement_character, 1, false};
    }
    return {static_cast<char32_t>(value), static_cast<std::size_t>(size), true};
}

void append_utf8(std::string& text, char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

bool is_ascii(std::string_view text) {
    return ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::size_t count_code_points(std::string_view text) {
    return text.size() - static_cast<std::size_t>(ranges::count_if(text, is_continuation_byte));
}

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = first_code_point(text.substr(at));
        if (!next.valid) {
            return at;
        }
        at += next.size;
    }
    return std::string_view::npos;
}

bool is_space(char32_t code_point) {
    if (code_point < 0x80) {
        return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    }
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

bool is_invisible(char32_t code_point) {
    return code_point == 0xAD || code_point == 0x200B || code_point == 0x200E ||
           code_point == 0x200F || code_point == 0x2060 || code_point == 0xFEFF;
}

bool is_control(char32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F) ||
           (code_point >= 0x2028 && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

}  // namespace janken
