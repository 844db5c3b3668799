// yaml-cpp stops at its first error. So the part of the file that holds it is blanked out, keeping
// every offset, and the rest is parsed again. A part is an entry of a top-level key, or the key.
#pragma once

#include <set>
#include <string>

#include "janken/format/document.hpp"

namespace janken {

struct Recovered {
    Node root;
    std::set<std::string> blanked_keys;  ///< The top-level keys that may have lost something.
};

/// Reports each syntax error. Throws `Stopped` if nothing is left to read, or they are too many.
Recovered parse_past_errors(const Reporter& reporter);

/// Marks in the document what those keys might have said, so that its absence is not reported.
void mark_unread(const std::set<std::string>& blanked_keys, Document& document);

}  // namespace janken
