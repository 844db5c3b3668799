// Turns hands' names into identifiers. Users' programs spell these, so the rule in
// docs/reference/export.md cannot change.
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

/// An identifier for each name, all different and none empty. One may start with a digit.
std::vector<std::string> distinct_identifiers(std::span<const std::string> names,
                                              LetterCase letter_case);

/// Distinct identifiers in which each letter outside ASCII is spelt as its code point, for
/// compilers that refuse such letters or warn of them.
std::vector<std::string> ascii_identifiers(std::span<const std::string> names,
                                           LetterCase letter_case);

/// Puts `_` before each identifier that starts with a digit or is in `keywords`: "|Self|PI|".
std::vector<std::string> without_reserved(std::vector<std::string> identifiers,
                                          std::string_view keywords = "");

}  // namespace janken::emit
