// The files of rulesets/, embedded at build time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace janken {

/// In alphabetical order, but for numbers: rps-7 comes before rps-15.
std::vector<std::string> builtin_names();

std::optional<std::string_view> builtin_text(std::string_view name);

/// These names were never a file's. Any later built-in must leave its name to a file that has it.
bool is_first_release_builtin(std::string_view name);

}  // namespace janken
