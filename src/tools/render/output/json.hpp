// JSON as every command prints it. The library is slow to compile, so few files include this one.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace janken {

using Json = nlohmann::ordered_json;

/// On one line, with its line end: `{"hands": ["rock", "paper"], "winners": [2]}`. Stray bytes and
/// control characters in strings are made harmless.
std::string json_line(const Json& value);

}  // namespace janken
