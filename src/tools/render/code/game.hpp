// What every language is told about a game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::emit {

using fmt::arg;

struct Game {
    const Ruleset& ruleset;
    const Judge& compiled;
    std::vector<std::string> names;
    std::vector<std::uint64_t> numbers;  ///< The formula's, or else each hand's row of the table.
};

Game game_of(const Ruleset& ruleset, const Judge& compiled);

/// Whether some number is too large for an integer of that many bits, not counting its sign.
bool numbers_exceed(const Game& game, unsigned bits);

/// Eight hexadecimal digits that tell one game's file from another's.
std::string fingerprint(const Game& game);

/// The comment that opens a file, each line starting with `mark`.
std::string heading(const Game& game, std::string_view mark);

// A language is one file: a `Syntax` in which the shared logic is spelt, and the text around it.
std::string write_c(const Game& game);
std::string write_cpp(const Game& game);
std::string write_java(const Game& game);
std::string write_javascript(const Game& game);
std::string write_php(const Game& game);
std::string write_python(const Game& game);

}  // namespace janken::emit
