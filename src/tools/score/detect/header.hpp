// Where the rounds of a text log start. Above them may stand titles, and then a header.
//
// To take a round for a title would lose it silently, while the reverse only gives an error. So
// whatever might be a round is one: a row with a hand, and any row below the header.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/score/detect/sample.hpp"

namespace janken::score {

/// Positions are among the sample's rows.
struct Preamble {
    std::optional<std::size_t> header;
    std::vector<std::string> names;
    std::size_t body = 0;
};

/// Throws a `Failure` if the first row could as well be a header as a round, or if a round stands
/// above the header that the options name.
Preamble find_preamble(const Sample& sample, const Options& options, const Vocabulary& vocabulary,
                       const Ruleset& ruleset, const std::string& file);

}  // namespace janken::score
