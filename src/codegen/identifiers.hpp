// Names as identifiers. Users' programs spell these, so the rule in docs/export.md cannot change.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken::emit {

enum class LetterCase {
    snake,        ///< video_game
    upper_snake,  ///< VIDEO_GAME
    camel,        ///< videoGame
    pascal,       ///< VideoGame
};

/// The letters and digits of `name`, as words joined in that case.
std::string identifier(std::string_view name, LetterCase letter_case);

/// One for each name, all different and none empty. One may start with a digit.
std::vector<std::string> distinct_identifiers(std::span<const std::string> names,
                                              LetterCase letter_case);

/// The same with each letter outside ASCII spelt as its code point, for compilers that refuse such
/// letters or warn of them.
std::vector<std::string> ascii_identifiers(std::span<const std::string> names,
                                           LetterCase letter_case);

/// With `_` before each that starts with a digit or is one of `keywords`, a list for `is_listed`.
std::vector<std::string> standing_alone(std::vector<std::string> identifiers,
                                        std::string_view keywords = "");

}  // namespace janken::emit
