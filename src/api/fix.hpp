// `check --fix`: a ruleset with every safe fix applied.
#pragma once

#include <filesystem>
#include <string>

#include "janken/load/load.hpp"

namespace janken {

struct Fixed {
    std::string bytes;   ///< In the file's own encoding, and with its own line ends.
    Diagnostics faults;  ///< Those that were fixed, each placed in the text as it then stood.
};

/// Applies the safe fixes, and those that then come to light, until none is left. It fixes no
/// parent, and writes no file.
Fixed fix_ruleset(std::string bytes, const std::filesystem::path& path, const Files& files = {});

}  // namespace janken
