// JSON as every command prints it. The library is slow to compile, so few files include this one.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "janken/model/points.hpp"

namespace janken {

using Json = nlohmann::ordered_json;

/// A number with more digits than a double holds. Only `json_line` prints it; `dump` cannot.
/// `text` must be a JSON number.
Json exact_number(std::string_view text);

/// Points convert by themselves, and exactly: `Json{{"points", cell.points}}`.
void to_json(Json& json, Points points);
void to_json(Json& json, PointTotal total);

/// On one line, with its line end: `{"hands": ["rock", "paper"], "winners": [2]}`. Stray bytes and
/// control characters in strings are made harmless.
std::string json_line(const Json& value);

}  // namespace janken
