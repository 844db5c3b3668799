// Code points in and out of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace janken {

constexpr char32_t replacement_character = 0xFFFD;

struct CodePoint {
    char32_t value;
    std::size_t size;  ///< In bytes.
    bool valid;
};

/// The code point that a non-empty `text` starts with. A stray byte is U+FFFD, one byte long.
CodePoint first_code_point(std::string_view text);

void append_utf8(std::string& text, char32_t code_point);

constexpr bool is_continuation_byte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_ascii(std::string_view text);

std::size_t count_code_points(std::string_view text);

/// The offset of the first byte that is not UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);

/// Whether it is any kind of space or line end, the no-break and ideographic spaces included.
bool is_space(char32_t code_point);

/// Whether it draws nothing: a zero-width space, a soft hyphen, a byte-order mark, a direction
/// mark.
bool is_invisible(char32_t code_point);

/// Whether it would steer a terminal or reorder the text around it.
bool is_control(char32_t code_point);

}  // namespace janken
