// Reads a source as a plan says. Nothing in this folder guesses.
#pragma once

#include "tools/import/plan.hpp"
#include "tools/import/read/claims.hpp"

namespace janken::importer {

/// Throws a `Failure` if an option does not apply to the source, or a limit is passed.
Claims read(const Plan& plan);

/// The part of `read` for a plan with numbers. The claims must have all their hands.
void read_numbers(const Plan& plan, Claims& claims);

/// Throws the `Failure` for an option that means nothing for the plan's source.
[[noreturn]] void stop_at_idle(const Plan& plan, const std::string& option);

}  // namespace janken::importer
