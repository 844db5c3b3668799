// Hands' labels where there is little room. However short, no two come out the same.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken::emit {

/// Cuts each label to at most `width` cells. A label keeps its start. If that is ambiguous, it
/// keeps its start and its end, or else its start and the hand's number.
std::vector<std::string> short_labels(std::span<const std::string> labels, std::size_t width);

/// Cuts each label to fit a badge: two letters. If that is ambiguous, three letters, then the first
/// and the last letter, and then the hand's number.
std::vector<std::string> initials_of(std::span<const std::string> labels);

/// Whether a label is all kana and Chinese characters, which stand upright in vertical text.
bool stands_upright(std::string_view label);

}  // namespace janken::emit
