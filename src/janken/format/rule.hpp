// The shape of one entry of `rules`, `overrides` or `expect`.
#pragma once

#include <vector>

#include "janken/format/shape.hpp"

namespace janken {

struct ReadRules {
    std::vector<Rule> rules;  ///< One, unless the entry is at fault.
    std::vector<std::vector<Name>> unread;
};

/// For `as` and `mirror-winner`.
std::optional<Name> read_side_name(const Reporter& reporter, const Field& field);

ReadRules read_rule(const Reporter& reporter, const Node& node);

}  // namespace janken
