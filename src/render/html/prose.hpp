// Users' text among janken's, and lines of their files, as markup.
#pragma once

#include <string_view>

#include "janken/text/source.hpp"
#include "render/html/html.hpp"

namespace janken::web {

/// Escapes a sentence that was made with `Locale::isolating`. Each isolated name becomes a `<bdi>`.
Html prose(std::string_view text);

/// One whole printable name or description, which keeps its own direction.
Html name_html(std::string_view name);

/// A line of a file or of a message, in which the names are known only by the punctuation.
Html line_html(std::string_view line);

/// As `line_html`, with each part in backticks as `<code>`.
Html prose_with_code(std::string_view text);

/// `prose` in a `<p>`, or nothing for an empty text.
Html paragraph(std::string_view text);

/// The line of a place with its number, and the place itself marked.
Html excerpt(const Place& place);

/// As `excerpt`, with the place struck out and `replacement` inserted.
Html edited_excerpt(const Place& place, std::string_view replacement);

}  // namespace janken::web
