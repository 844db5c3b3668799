// The errors that end a parse. Each function adds its diagnostic and throws `Stopped`.
#pragma once

#include <string_view>

#include "janken/diag/reporter.hpp"
#include "janken/yaml/lexer.hpp"

namespace janken::yaml {

/// Rewords yaml-cpp's `message` to say what to do, and moves it to the line that caused it. `span`
/// is the character at which yaml-cpp gave up.
[[noreturn]] void stop_at_parser_error(const Reporter& reporter, const Vocabulary& vocabulary,
                                       std::string_view message, Span span);

[[noreturn]] void stop_at_depth_limit(const Reporter& reporter, Span span);
[[noreturn]] void stop_at_value_limit(const Reporter& reporter, Span span);

}  // namespace janken::yaml
