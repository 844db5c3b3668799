// The designer's own file, changed until it says a given game.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/balance/draft.hpp"

namespace janken {

/// A file's bytes, and what loading them gave.
struct Rewrite {
    std::string bytes;
    Loaded loaded;
};

/// Loads bytes in the place of the draft's.
using Reload = std::function<Loaded(std::string_view bytes)>;

/// Whether the game lacks the verb that the file expects of this pair.
bool lacks_expected_verb(const Ruleset& game, const Kept& kept, HandId a, HandId b);

/// First the overrides that are in the way go, and then whatever is not as wanted is added: gaps
/// under `rules`, and the rest under `overrides`. The caller must check the result.
Rewrite rewrite(std::string_view bytes, const Draft& draft, const Kept& kept,
                const Relation& wanted, const Reload& reload);

}  // namespace janken
