// `new`: a commented ruleset to start from.
#pragma once

#include <string>
#include <vector>

#include "janken/diag/message.hpp"

namespace janken {

struct Starter {
    std::string yaml;
    std::vector<Message> notes;  ///< What may surprise the author about the ruleset.
};

/// A game of two or more hands, each beating the next. Throws a `Failure` if they make none.
Starter new_ruleset(std::vector<std::string> hands);

}  // namespace janken
