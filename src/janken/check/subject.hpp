// What a warning or a note looks at, and how it speaks.
#pragma once

#include <string>
#include <vector>

#include "janken/resolve/resolve.hpp"

namespace janken {

struct Subject {
    const Document& document;
    const Resolved& resolved;
    const Ruleset& ruleset;
    const Reporter& reporter;
    std::vector<bool>& used_allowances;  ///< One for each of the document's.
};

/// One diagnostic at the first of `places`, with notes at the next few. It stands in the file that
/// can allow it, also when its cause is inherited.
Diagnostic& warn(const Subject& subject, Code code, const std::vector<Note>& places,
                 std::string message, const std::string& help);

/// For a hand that has this fault: whether `allow` names it, which then counts as used.
bool is_allowed(const Subject& subject, Code code, HandId hand);

}  // namespace janken
