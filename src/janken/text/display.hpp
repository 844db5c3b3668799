// Users' text on a terminal: harmless, and measured in the cells that it takes.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken {

/// The text with control characters and stray bytes spelt out, as `\n`, `\x1b` or `\u{202e}`.
std::string printable(std::string_view text);

/// The bytes of the first character as a reader sees it, such as 🧙‍♂️ or ｸﾞ. `text` is
/// not empty.
std::size_t grapheme_size(std::string_view text);

std::vector<std::string_view> graphemes(std::string_view text);

/// The width in terminal cells, by grapheme: グー takes four, and ✌️ and ✊🏽 two each.
std::size_t display_width(std::string_view text);
std::size_t widest_of(std::span<const std::string> texts);

/// The text filled with spaces to `width` cells.
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);

/// The text cut to at most `width` cells, ending in "…" where it was cut.
std::string shorten(std::string_view text, std::size_t width);

/// The text broken at spaces into lines of at most `width` cells, the later ones starting with
/// `indent`. The first line goes on one of which `used` cells are taken.
std::string wrap(std::string_view text, std::size_t width, std::string_view indent = "",
                 std::size_t used = 0);

}  // namespace janken
