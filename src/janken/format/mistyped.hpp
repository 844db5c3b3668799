// Fixes for the natural ways to mistype a rule. Each function looks at a part of the file that has
// been refused, so none of them can change what a sound file means.
#pragma once

#include "janken/format/shape.hpp"

namespace janken {

/// Gives a fix to the faults of one `item` of a `list` of rules, which start at `first_fault`.
/// Faults that one fix mends together become one.
void advise_on_rule(const Reporter& reporter, std::size_t first_fault, const yaml::Node& list,
                    const yaml::Node& item);

/// Gives a fix to the fault of a `rules` or `overrides` whose value is no list.
void advise_on_rule_list(Diagnostic& fault, const yaml::Node& value);

/// Gives a fix to the fault of a name such as `a > b > c`, where a list of hands belongs.
void advise_on_chain(Diagnostic& fault, const Name& name, bool in_brackets);

/// Gives a fix to the fault of a file that is no map, if it is a list of rules.
void advise_on_bare_list(Diagnostic& fault, const yaml::Node& root);

/// The same as `advise_on_rule`, for rules that stand among the top-level keys.
void advise_on_top_level(const Reporter& reporter, std::size_t first_fault, const yaml::Node& root);

}  // namespace janken
