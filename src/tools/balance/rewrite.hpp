// Edits the designer's own file so that it describes a given game.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/balance/kept.hpp"

namespace janken {

/// A file's bytes, and what loading them gave.
struct Rewrite {
    std::string bytes;
    Loaded loaded;
};

/// Loads edited bytes as if they were the original file.
using Reload = std::function<Loaded(std::string_view bytes)>;

/// Whether the game lacks the verb that the file expects of this pair.
bool lacks_expected_verb(const Ruleset& game, const Kept& kept, HandId a, HandId b);

/// Removes the overrides that contradict `wanted`, and then adds rules for the pairs that still
/// differ: gaps under `rules`, and the rest under `overrides`. The caller must check the result.
Rewrite rewrite(std::string_view bytes, const Loaded& file, const Kept& kept,
                const Relation& wanted, const Reload& reload);

}  // namespace janken
