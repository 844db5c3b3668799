// What is allowed, but probably not meant. Each warning is a small function, and however many hands
// share a fault, they make one diagnostic.
#pragma once

namespace janken {

struct Document;
struct Reporter;
struct Resolved;

enum class Warnings {
    none,
    urgent,  ///< Only those that the catalogue marks so, which every command prints.
    all,
};

/// Leaves out those that the document allows.
void add_warnings(Warnings which, const Document& document, const Resolved& resolved,
                  const Reporter& reporter);

}  // namespace janken
