// `diff`: how one game differs from another, and whether that counts.
#pragma once

#include "tools/diff/difference.hpp"

namespace janken {

struct DiffRequest {
    bool allow_added = false;  ///< New hands alone do not count.
    bool strict = false;       ///< The hands' order, codes, aliases and labels count too.
};

Comparison diff(const Ruleset& old_game, const Ruleset& new_game, const DiffRequest& request = {});

}  // namespace janken
