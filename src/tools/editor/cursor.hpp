// Where in the format a cursor stands. The text around a cursor is seldom valid YAML, so this reads
// only what comes before it, by indents and brackets, and never fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "janken/format/keys.hpp"

namespace janken::editor {

/// What may stand in a place, besides the format's keys.
enum class Wanted : std::uint8_t { nothing, name, side, ruleset, code, property, draw, half, yes };

struct Cursor {
    std::size_t word_start = 0;  ///< Of the word that is being typed, with its opening quote.
    std::optional<Within> keys;  ///< If a key may stand here, the map that it goes in.
    Wanted wanted = Wanted::nothing;
    std::string closers;  ///< For the brackets that are open, innermost first.
};

Cursor cursor_at(std::string_view text, std::size_t offset);

}  // namespace janken::editor
