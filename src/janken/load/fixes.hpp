// The last look at the fixes that the stages offer, before anyone sees them.
#pragma once

#include <functional>

#include "janken/load/load.hpp"

namespace janken {

/// The diagnostics of the same load, were `file` to hold `text`.
using Trial = std::function<Diagnostics(const Source& file, const std::string& text)>;

/// Writes each fix for a JSON file as JSON. Tries each fix that is not safe, and withdraws it if it
/// causes an error. Trials are bounded by `bytes_read`, the size of the file and its parents, and a
/// fix that is left untried is withdrawn too.
void vet_fixes(Loaded& loaded, std::size_t bytes_read, const Trial& trial);

}  // namespace janken
