// A file's own tests. Each failure carries a witness that a person can check by eye.
#pragma once

#include "janken/resolve/resolve.hpp"

namespace janken {

void check_expectations(const Document& document, const Resolved& resolved, const Ruleset* parent,
                        const Reporter& reporter);

}  // namespace janken
