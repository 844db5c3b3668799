// A judge as one source file in another language. docs/export.md states the names that each file
// defines, and those are a promise; everything else in it may change.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

/// "c", "cpp", "java", "js", "php", "python".
std::vector<std::string_view> target_names();

/// The formula if `compiled` has one, and otherwise the table. Throws a `Failure` if `target` is
/// not one of `target_names`.
std::string emit_code(std::string_view target, const Ruleset& ruleset, const Judge& compiled);

}  // namespace janken
