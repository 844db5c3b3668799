// Users' text among janken's, and lines of their files, as markup.
#pragma once

#include <string_view>

#include "janken/text/source.hpp"
#include "render/html/html.hpp"

namespace janken::web {

/// Each run of Hebrew or Arabic is isolated, so that it cannot reorder what stands around it.
Html prose(std::string_view text);

/// The same, with what is in backticks as code.
Html prose_with_code(std::string_view text);

/// The line of a place with its number, and the place itself marked.
Html excerpt(const Place& place);

/// The same line with `replacement` in the place's stead.
Html edited_excerpt(const Place& place, std::string_view replacement);

}  // namespace janken::web
