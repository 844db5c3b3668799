// The files of rulesets/, embedded at build time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace janken {

/// The names in alphabetical order, with numbers by value: rps-7 comes before rps-15.
std::vector<std::string> builtin_names();

std::optional<std::string_view> builtin_text(std::string_view name);

/// "; did you mean `classic`?" for a typo or another name of a built-in, such as `rps`; or nothing.
std::string suggest_builtin(std::string_view name);

/// Whether the name means a built-in even where a file has that name. Any other built-in gives way
/// to such a file, so that adding one never changes what a stored `extends` means.
bool is_first_release_builtin(std::string_view name);

}  // namespace janken
