// `new`: a commented ruleset to start from.
#pragma once

#include <string>
#include <vector>

namespace janken {

struct Starter {
    std::string yaml;
    std::vector<std::string> notes;  ///< What its author would not expect of it.
};

/// For two or more hands, each beating the next. Throws a `Failure` if they make no ruleset.
Starter new_ruleset(std::vector<std::string> hands);

}  // namespace janken
