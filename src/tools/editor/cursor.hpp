// Where in the format a cursor stands. The text around a cursor is seldom valid YAML, so this reads
// only the tokens before it, and never fails.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "janken/format/keys.hpp"

namespace janken::editor {

struct Cursor {
    std::size_t word_start = 0;  ///< Of the word that is being typed, with its opening quote.
    std::optional<Within> keys;  ///< If a key may stand here, the map that it goes in.
    Wanted wanted = Wanted::nothing;
    bool takes_others = false;  ///< It is on one side of `beats` or `draws`, under `rules`.
    std::string closers;        ///< For the brackets that are open, innermost first.
};

Cursor cursor_at(std::string_view text, std::size_t offset);

}  // namespace janken::editor
