// yaml-cpp stops at its first error. So the part of the file that holds it is blanked out, keeping
// every offset, and the rest is parsed again. A part is an entry of a top-level key, or the key.
#pragma once

#include "janken/diag/reporter.hpp"
#include "janken/format/keys.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {

struct Salvaged {
    yaml::Tree tree;
    Stake lost = Stake::nothing;  ///< The most that the blanked parts may have said.
};

/// Reports each syntax error. Throws `Stopped` if nothing is left to read, or they are too many.
Salvaged parse_with_recovery(const Reporter& reporter);

}  // namespace janken
