// Diagnostics as a person reads them: the source's lines, with carets under the fault.
#pragma once

#include <span>
#include <string>

#include "io/palette.hpp"
#include "janken/diag/diagnostic.hpp"

namespace janken {

/// Each diagnostic is followed by a blank line.
std::string render_diagnostics(std::span<const Diagnostic> diagnostics, Palette palette = {});

/// What a code means, with an example and its fix.
std::string render_explanation(const CodeEntry& entry, Palette palette = {});

/// A line for each code, with its severity and summary.
std::string render_catalogue();

/// "1 error and 2 notes; `janken explain gap` says more", as a line. Empty if there are none.
std::string sum_up_diagnostics(std::span<const Diagnostic> diagnostics, bool strict);

/// " --> file:line:column", the line, and carets with `label` beside them.
std::string render_place(const Place& place, const std::string& label, Palette palette = {});

}  // namespace janken
