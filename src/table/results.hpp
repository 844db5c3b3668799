// The words and signs with which people write down a result.
#pragma once

#include <optional>
#include <string_view>

#include "janken/hand.hpp"

namespace janken::table {

/// What "win", "L", "○", "あいこ" or "负" says, however it is typed. Numbers say nothing: 1 is a
/// win in one file and a loss in the next.
std::optional<Outcome> parse_result(std::string_view text);

}  // namespace janken::table
