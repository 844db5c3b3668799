// What every language is told about a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/texts.hpp"
#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::emit {

struct Game {
    const Ruleset& ruleset;
    std::vector<std::string> names;
    std::optional<Texts> texts;  ///< With `--full`.

    /// Release 1.0 could write this file, and it stays as it was, byte for byte. There the
    /// formula's numbers are called codes, and may need 64 bits.
    bool is_frozen = false;

    const Formula* formula = nullptr;    ///< Null where the file holds a table.
    std::vector<std::uint64_t> numbers;  ///< The formula's, or else each hand's position.
    std::string name_space;              ///< Empty unless one is asked for.
};

Game game_of(const Ruleset& ruleset, const Judge& compiled, bool full, bool has_frozen_layout);

/// Whether the file has a formula that would misjudge if it were fed the ruleset's codes.
bool numbers_differ_from_codes(const Game& game);

/// Whether some number is too large for an integer of that many bits, not counting its sign.
bool numbers_exceed(const Game& game, unsigned bits);

/// Eight hexadecimal digits that tell one game's file from another's. Names and results count, and
/// whatever else is in `more`.
std::string fingerprint(const Game& game, std::string_view more);

/// The comment that opens a file, each line starting with `mark`.
std::string heading(const Game& game, std::string_view mark);

}  // namespace janken::emit
