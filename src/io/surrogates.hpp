// JavaScript's strings may hold half an emoji, which JSON can spell and UTF-8 cannot.
#pragma once

#include <string>
#include <string_view>

namespace janken {

/// JSON text with `\ufffd` for each escaped surrogate that has no partner. Both are one UTF-16 code
/// unit, so positions in a string stay right.
std::string without_lone_surrogates(std::string_view json);

}  // namespace janken
