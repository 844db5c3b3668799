// A language is one file: a `Syntax` in which the shared logic is spelt, and the text around it.
// Declare it here, and give it a row in code.cpp.
#pragma once

#include <string>

#include "tools/render/code/game.hpp"

namespace janken::emit {

std::string write_c(const Game& game);
std::string write_cpp(const Game& game);
std::string write_java(const Game& game);
std::string write_javascript(const Game& game);
std::string write_php(const Game& game);
std::string write_python(const Game& game);

}  // namespace janken::emit
