// What Japanese and Chinese keyboards, word processors and web pages put where YAML wants ASCII.
#pragma once

#include <string>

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

/// "`，` (U+FF0C)", or for ASCII just "`,`".
std::string name_character(char32_t character);

}  // namespace janken
