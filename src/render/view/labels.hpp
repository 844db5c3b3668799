// Hands' labels where there is little room. However short, no two come out the same.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken::emit {

/// In at most `width` cells: by its start; if that is shared, by its start and end; or else by its
/// start and its number.
std::vector<std::string> short_labels(std::span<const std::string> labels, std::size_t width);

/// For a badge: its start; if that is shared, more of it; then its two ends; or else its number.
std::vector<std::string> initials_of(std::span<const std::string> labels);

/// Whether it is all kana and Chinese characters, which stand upright when written downwards.
bool stands_upright(std::string_view label);

}  // namespace janken::emit
