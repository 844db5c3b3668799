// The checks behind the warnings and notes, and the `Subject` that each of them looks at.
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
    std::vector<bool>& used_allowances;  ///< One for each entry of the document's `allow`.
};

/// Adds one diagnostic at the first of `places`, with notes at the next few. It stands in the file
/// that can allow it, also when its cause is inherited.
Diagnostic& warn(const Subject& subject, Code code, const std::vector<Note>& places,
                 std::string message, const std::string& help);

/// Whether `allow` names this hand for the code. Ask only about a hand that has the fault, since
/// the entry then counts as used.
bool is_allowed(const Subject& subject, Code code, HandId hand);

// In slips.cpp.
void warn_classic_reversed(const Subject& subject);
void warn_numbers_as_verbs(const Subject& subject);
void warn_uneven_rates(const Subject& subject);
void warn_idle_overrides(const Subject& subject);
void warn_idle_others(const Subject& subject);
void warn_unused_tiers(const Subject& subject);
void note_missing_labels(const Subject& subject);

// In weak_hands.cpp. It needs a game without errors.
void warn_weak_hands(const Subject& subject);

}  // namespace janken
