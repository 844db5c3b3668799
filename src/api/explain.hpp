// `explain`: what a diagnostic means.
#pragma once

#include "janken/diag/catalogue.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {

/// Throws a `Failure` for a name that is no diagnostic's.
inline const CodeEntry& explain(const std::string& name) {
    if (const auto code = find_code(fold(name))) {
        return entry_of(*code);
    }
    const std::string hint = did_you_mean(name, code_names());
    throw Failure(Blame::call, backquoted(name) + " is not the code of a diagnostic" +
                                   (hint.empty() ? "; `janken explain` lists them" : hint));
}

}  // namespace janken
