// yaml-cpp's complaints, at the line that caused them and in words that say what to do.
#pragma once

#include <string_view>

#include "janken/diag/reporter.hpp"

namespace janken {

/// `span` is the character at which yaml-cpp gave up.
[[noreturn]] void report_yaml_error(const Reporter& reporter, std::string_view message, Span span);

}  // namespace janken
