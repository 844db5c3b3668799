// What every language is told about a game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::emit {

struct Game {
    const Ruleset& ruleset;
    const Judge& compiled;
    std::vector<std::string> names;
    std::vector<std::uint64_t> codes;  ///< The formula's, or else each hand's row of the table.
};

Game game_of(const Ruleset& ruleset, const Judge& compiled);

/// Whether some code is too large for an integer of that many bits, not counting its sign.
bool codes_exceed(const Game& game, unsigned bits);

/// Eight hexadecimal digits that tell one game's file from another's.
std::string fingerprint(const Game& game);

/// The comment that opens a file, each line starting with `mark`.
std::string heading(const Game& game, std::string_view mark);

}  // namespace janken::emit
