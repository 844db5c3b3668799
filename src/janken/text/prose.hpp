// The pieces that English messages are made of.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace janken {

/// The number with a comma between thousands: "21,600".
std::string with_commas(std::uint64_t number);

/// "1 pair", "5,050 pairs". `plural` is for nouns that do not just take an s.
std::string count_of(std::uint64_t number, std::string_view noun, std::string_view plural = "");

/// Users' text inside a message: printable, cut if it is very long, and in backticks.
std::string backquoted(std::string_view text);

std::string join(std::span<const std::string> items, std::string_view separator);

/// "a, b and c"; past `most` items, "a, b and 7 more".
std::string list_of(std::span<const std::string> items, std::string_view conjunction = "and",
                    std::size_t most = 12);

/// Which candidate `word` is probably a typo for, if any. They are compared folded.
std::optional<std::size_t> near_miss(std::string_view word,
                                     std::span<const std::string> candidates);

/// Whether exactly one candidate is within a single keystroke of `word`, and so is surely meant.
bool is_sure_typo(std::string_view word, std::span<const std::string> candidates);

/// "; did you mean `x`?", or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);

}  // namespace janken
