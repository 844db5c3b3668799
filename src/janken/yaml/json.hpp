// JSON is read as YAML, but whatever janken writes into a JSON file must be JSON.
#pragma once

#include <string>
#include <string_view>

#include "janken/yaml/lexer.hpp"

namespace janken::yaml {

/// Whether the text opens with a brace and a key in double quotes.
bool is_json(std::string_view text);

/// A piece of flow-style YAML with each bare word in double quotes. Numbers stay bare.
std::string as_json(std::string_view piece, const Vocabulary& vocabulary);

}  // namespace janken::yaml
