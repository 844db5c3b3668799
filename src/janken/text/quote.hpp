// Users' text written into YAML and JSON so that it reads back as the same text.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace janken {

/// The text in double quotes, with every control character escaped. It is valid JSON and valid
/// YAML.
std::string double_quoted(std::string_view text);

/// The text bare where every YAML reader would take it as it is, even inside brackets; else quoted.
/// So `no`, `null` and `007` get quotes, although janken itself needs none.
std::string yaml_scalar(std::string_view text);

/// "[a, b, c]".
std::string yaml_list(std::span<const std::string> items);

/// `text` with each `from` turned into `to`.
std::string replace_each(std::string_view text, std::string_view from, std::string_view to);

}  // namespace janken
