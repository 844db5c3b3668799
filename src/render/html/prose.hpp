// Users' text among janken's, and lines of their files, as markup.
#pragma once

#include <string_view>

#include "janken/text/source.hpp"
#include "render/html/html.hpp"

namespace janken::web {

/// Escapes a text, and puts each run of Hebrew or Arabic in `<bdi>`, so that it cannot reorder the
/// text around it.
Html prose(std::string_view text);

/// As `prose`, with each part in backticks as `<code>`.
Html prose_with_code(std::string_view text);

/// The line of a place with its number, and the place itself marked.
Html excerpt(const Place& place);

/// As `excerpt`, with the place struck out and `replacement` inserted.
Html edited_excerpt(const Place& place, std::string_view replacement);

}  // namespace janken::web
