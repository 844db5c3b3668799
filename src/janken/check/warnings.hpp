// Warnings: what a ruleset may say, but probably does not mean. Each warning is a small function,
// and however many hands share a fault, they make one diagnostic.
#pragma once

namespace janken {

struct Document;
struct Reporter;
struct Resolved;

enum class Warnings {
    none,
    urgent,  ///< Only the codes with `is_urgent`, which every command prints.
    all,
};

/// Adds the warnings and notes of the file, but for those that its `allow` names.
void add_warnings(Warnings which, const Document& document, const Resolved& resolved,
                  const Reporter& reporter);

}  // namespace janken
