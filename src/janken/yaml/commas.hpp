// A program that saves YAML leaves the name `火、炎` bare, and janken reads two names there.
#pragma once

#include "janken/diag/reporter.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {

/// One note for all the lists and maps that have both kinds of comma between their entries.
void note_mixed_commas(const Node& root, const Reporter& reporter);

}  // namespace janken
