// Diagnostics on a page, where the faulty text itself is marked.
#pragma once

#include <span>

#include "janken/diag/diagnostic.hpp"
#include "render/html/html.hpp"
#include "tools/phrases/language.hpp"

namespace janken::web {

/// The errors, and then the warnings and notes folded under their count. Nothing if there are none.
Html findings_html(std::span<const Diagnostic> diagnostics, Language language);

}  // namespace janken::web
