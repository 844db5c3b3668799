// Look-alikes: what Japanese and Chinese keyboards, word processors and web pages put where
// YAML wants ASCII punctuation and spaces.
#pragma once

#include <string>
#include <string_view>

#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {

/// The ASCII punctuation that `typed` stands for; for any other character, itself.
constexpr char32_t meant_as(char32_t typed) {
    switch (typed) {
        case U'：': return ':';
        case U'，':
        case U'、':
        case U'､': return ',';
        case U'［':
        case U'【':
        case U'「': return '[';
        case U'］':
        case U'】':
        case U'」': return ']';
        case U'｛':
        case U'『': return '{';
        case U'｝':
        case U'』': return '}';
        case U'＃': return '#';
        case U'－':
        case U'ー':
        case U'‐':
        case U'‑':
        case U'–':
        case U'—':
        case U'−':
        case U'•':
        case U'・': return '-';
        case U'“':
        case U'”':
        case U'„':
        case U'＂': return '"';
        case U'‘':
        case U'’': return '\'';
        default: return typed;
    }
}

constexpr char32_t ideographic_space = 0x3000;

constexpr bool is_one_of(char32_t character, std::u32string_view set) {
    return ranges::contains(set, character);
}

/// Whether the character shows nothing and is no line end.
inline bool is_blank(char32_t character) {
    return character != '\n' && (is_space(character) || is_invisible(character));
}

/// The columns that a blank seems to take: none if it is invisible, and two if it is wide.
inline std::size_t columns_of(char32_t blank) {
    if (is_invisible(blank)) {
        return 0;
    }
    return blank == ideographic_space ? 2 : 1;
}

/// The character as a message names it: "`，` (U+FF0C)", or for ASCII just "`,`".
std::string name_character(char32_t character);

}  // namespace janken
