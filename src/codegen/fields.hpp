// The fields that every template may use, written in its language's syntax:
//
//   heading, namespace, count
//   enumerators, hands, names    lists; a hand is its enumerator, or else its name
//   positions                    a line for each hand, which maps its name to its position
//   definitions, reads_bytes     the private functions and arrays, and whether they use `byte`
//   decide, first, second        `judge` returns decide(first, second)
//   sides                        if set, plays_first and plays_second are arrays by position
//   points                       if set, first_points and second_points are expressions of the
//                                positions a and b
//   chart                        if set, so is points, and the first of them is the chart's entry
//   full                         if set, there are also groups, spellings, codes, languages,
//                                labels, verbs, verb_count, and the function verb_at
#pragma once

#include <string>
#include <vector>

#include "codegen/game.hpp"
#include "codegen/syntax.hpp"
#include "codegen/template.hpp"

namespace janken::emit {

/// With no `enumerators`, the code represents a hand by its name.
Fields fields_of(const Game& game, const Syntax& syntax,
                 const std::vector<std::string>& enumerators = {});

/// A hash of the fields in eight hexadecimal digits, so that two games get different include
/// guards.
std::string fingerprint_of(const Fields& fields);

/// Whether some hand's code is too large for a double to hold exactly.
bool has_huge_codes(const Game& game);

}  // namespace janken::emit
