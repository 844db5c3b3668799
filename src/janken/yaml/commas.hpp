// LEGACY: superseded by read_document(reporter).
#pragma once

#include "janken/diag/reporter.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {

void note_mixed_commas(const Node& root, const Reporter& reporter);

}  // namespace janken
