// Text that has the isolate marks of janken/text/bidi.hpp, on its way into HTML or SVG.
#pragma once

#include <string>
#include <string_view>

namespace janken::emit {

/// How a kind of markup writes each mark.
struct IsolateMarkup {
    std::string_view own_direction;
    std::string_view rightwards;
    std::string_view end;
};

/// As `markup_text`, but it keeps the marks, and balances them in a text that was cut.
std::string markup_with_isolates(std::string_view text, const IsolateMarkup& markup);

}  // namespace janken::emit
