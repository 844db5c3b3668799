// The game: the score, the last round, and a form with a choice for each hand.
#pragma once

#include <optional>
#include <string>

#include "apps/serve/frame.hpp"
#include "apps/serve/standing.hpp"

namespace janken::web {

struct Scene {
    const ServedGame& game;
    bool is_stale;  ///< The file has errors, and `game` is the last sound one.
    Standing standing;
    std::string seen;                    ///< The digest of the rules that the visitor knows.
    bool is_refused = false;             ///< The rules changed before the throw arrived.
    bool is_spent = false;               ///< The form was drawn at an earlier turn.
    std::optional<std::string> unknown;  ///< What was sent in place of a hand.
};

std::string game_page(const Visit& visit, const Scene& scene);

}  // namespace janken::web
