// Copying one YAML scalar so that yaml-cpp reads it whole and as typed.
#pragma once

#include "janken/yaml/rewriter.hpp"

namespace janken {

/// What a scalar follows, which decides how freely look-alikes in it are read as punctuation.
enum class After { nothing, key, prose_key };

struct Surroundings {
    bool in_brackets;
    After after;
    std::size_t block_column;  ///< Of the key or dash that the scalar belongs to.
    bool is_prose;  ///< The game's `name` or `description`, in which look-alikes are only text.
};

struct Token {
    Span span;  ///< In the source.
    bool quoted = false;
};

/// A scalar of any style, or an alias.
Token scan_scalar(Rewriter& in, const Surroundings& around);

/// An anchor, a tag or a document's marker.
void take_word(Rewriter& in, const Surroundings& around);

}  // namespace janken
