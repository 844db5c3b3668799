// Options as a command line words them.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/failure.hpp"

namespace janken {

/// An option as a flag, with its value quoted for a shell: "--values '*=win'".
std::string as_flag(const Option& option);

std::string as_flags(const std::vector<Option>& options);

std::string with_flags(const Message& message);

/// The failure's message, and under it a table with each offer's flags and effect.
std::string with_flags(const Failure& failure);

}  // namespace janken
