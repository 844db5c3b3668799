// How the stages add diagnostics about the file that they are reading.
#pragma once

#include <exception>
#include <string>

#include "janken/diag/diagnostic.hpp"

namespace janken {

constexpr std::size_t most_diagnostics = 1000;

/// Thrown once a diagnostic has been added after which reading cannot go on.
struct Stopped : std::exception {};

struct Wording {
    std::string message;
    std::string label;
    std::string help;
};

struct Reporter {
    SourcePtr source;
    Diagnostics& found;

    Place at(Span span) const { return {source, span}; }

    /// Returns the new diagnostic. The reference is valid until the next one is added.
    Diagnostic& add(Code code, Span span, Wording wording) const;

    [[noreturn]] void stop(Code code, Span span, Wording wording) const;
};

}  // namespace janken
