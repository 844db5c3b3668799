// Applying a diagnostic's fix, as an editor would.
#pragma once

#include <algorithm>

#include "janken/diag/diagnostic.hpp"

namespace janken::test {

/// `text` with edits that do not overlap.
inline std::string apply_edits(std::string text, std::vector<Edit> edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.span.begin < b.span.begin; });
    std::for_each(edits.rbegin(), edits.rend(), [&](const Edit& edit) {
        text.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
    });
    return text;
}

}  // namespace janken::test
