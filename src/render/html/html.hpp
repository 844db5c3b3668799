// Markup that cannot take users' text for more markup: a string is escaped on its way into an
// `Html`, and only a literal in the source goes in as it is.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "io/escape.hpp"

namespace janken::web {

struct Html {
    std::string markup;

    void operator+=(const Html& more) { markup += more.markup; }
};

/// A format that is known when the program is compiled, and so holds nothing from outside.
struct Pattern {
    consteval Pattern(const char* literal) : text(literal) {}

    std::string_view text;
};

inline std::string_view markup_of(const Html& ready) {
    return ready.markup;
}

inline std::string markup_of(std::string_view text) {
    return markup_text(text);
}

std::string markup_of(std::integral auto number) {
    return std::to_string(number);
}

template <typename... Values>
Html html(Pattern pattern, const Values&... values) {
    return {fmt::format(fmt::runtime(pattern.text), markup_of(values)...)};
}

}  // namespace janken::web
