// Options as a command line words them.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/failure.hpp"

namespace janken {

/// "--values '*=win'", ready for a shell.
std::string as_flag(const Option& option);

std::string as_flags(const std::vector<Option>& options);

std::string with_flags(const Message& message);

/// The message, and a line for each offer: two spaces, its flags, two or more spaces, its effect.
std::string with_flags(const Failure& failure);

}  // namespace janken
