// The fields of every language's template, spelt in its syntax:
//
//   heading, namespace, count
//   enumerators, hands, names    lists; a hand is its enumerator, or else its name
//   positions                    a line a hand, from its name to its position
//   key, KEY                     what that is called; in a frozen file it is the formula's number
//   definitions, reads_bytes     the private functions and arrays, and whether they use `byte`
//   entry, first, second         `judge` gives entry(first, second)
//   sides                        then plays_first and plays_second, two arrays by position
//   points                       then first_points and second_points, of the positions a and b
//   full                         then groups, spellings, codes, languages, labels, verbs,
//                                verb_count, and verb_at, a function of two positions
#pragma once

#include <string>
#include <vector>

#include "codegen/game.hpp"
#include "codegen/syntax.hpp"
#include "codegen/template.hpp"

namespace janken::emit {

/// With no `enumerators`, a hand is its name.
Fields fields_of(const Game& game, const Syntax& syntax,
                 const std::vector<std::string>& enumerators = {});

/// For an include guard, which must differ wherever the files do.
std::string fingerprint_of(const Game& game, const Fields& fields);

/// Whether some hand's code is too large for a double to hold exactly.
bool has_huge_codes(const Game& game);

}  // namespace janken::emit
