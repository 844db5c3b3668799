// Where the rounds of a text log start. Above them may stand title lines, and then a header.
//
// To take a round for a title line would lose it silently, while the reverse only gives an error.
// So a row that might be a round is one.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/score/detect/sample.hpp"

namespace janken::score {

/// What stands above the rounds. Positions are among the sample's rows.
struct Preamble {
    std::optional<std::size_t> header;
    std::vector<std::string> titles;  ///< The header's cells.
    std::size_t first_round = 0;
};

/// Throws a `Failure` if the first row could as well be a header as a round, or if a round stands
/// above the header that the options name.
Preamble find_preamble(const Sample& sample, const Rules& rules, const std::string& file);

/// Whether these are the titles that `play` writes. Some are hands too, as "computer" is in
/// rps-101.
bool is_play_header(std::span<const std::string> titles);

}  // namespace janken::score
